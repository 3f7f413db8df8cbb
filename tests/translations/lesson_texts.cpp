// Prints the shipped lessons' texts as C++, which is what lupdate can read.

#include "engine/teach/lesson.h"

#include <QRegularExpression>

#include <cstdio>

int main() {
    for (const shufflescope::Lesson& lesson : shufflescope::shippedLessons()) {
        QStringList texts{lesson.title, lesson.summary};
        for (const shufflescope::LessonScene& scene : lesson.scenes) {
            texts += scene.text;
            if (scene.question)
                texts << scene.question->prompt << scene.question->choices << scene.question->reason;
            if (scene.task)
                texts << scene.task->goal << scene.task->hint;
        }
        for (QString text : texts.filter(QRegularExpression("[A-Za-z]")))
            std::printf("QT_TRANSLATE_NOOP(\"lessons\", \"%s\");\n",
                        qUtf8Printable(text.replace("\\", "\\\\").replace("\"", "\\\"")));
    }
}
