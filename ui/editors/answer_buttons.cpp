#include "ui/editors/answer_buttons.h"

#include "engine/base/text.h"
#include "engine/job/hooks.h"

#include <QBoxLayout>
#include <QPushButton>

namespace shufflescope {

void addAnswerButtons(Session& session, QBoxLayout& layout) {
    for (const java::Answer& answer : answersFor(session.job())) {
        auto* button = new QPushButton(QString(answer.label).replace(u'&', QStringLiteral("&&")));
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, &session, [&session, answer] {
            session.edit(Tr::tr("describe your classes"), [&](Job& job) { giveAnswer(job, answer); });
        });
        layout.addWidget(button);
    }
}

} // namespace shufflescope
