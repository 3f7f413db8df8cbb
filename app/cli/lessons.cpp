#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "engine/base/text.h"
#include "engine/teach/lesson.h"

namespace shufflescope::cli {

int lessons() {
    for (const Lesson& lesson : shippedLessons())
        printLine(toQString(lesson.id).leftJustified(22) + u' ' + lesson.title);
    return 0;
}

} // namespace shufflescope::cli
