#include "ui/window/run_until_menu.h"

#include "engine/base/text.h"
#include "engine/run/queries/run_until.h"

#include <QInputDialog>

namespace shufflescope {

RunUntilMenu::RunUntilMenu(Session& session, Playback& playback, QWidget* window)
    : QMenu(Tr::tr("Run &Until"), window), session_(session), playback_(playback) {
    addAction(Tr::tr("The Selected &Record Moves"), QKeySequence(Qt::Key_F7), this, [this] {
        const ShownRun& run = *session_.run();
        if (session_.selection().current() && session_.selection().current()->record)
            arrive(nextStepOf(run, *session_.selection().current()->record, from()));
        else
            Q_EMIT nothingFound(Tr::tr("Select a record first"));
    });
    addAction(Tr::tr("The Next &Group Boundary"), QKeySequence(Qt::Key_F8), this,
              [this] { arrive(nextGroupBoundary(*session_.run(), from())); });
    addAction(Tr::tr("A Java &Condition Holds…"), QKeySequence(Qt::Key_F9), this, &RunUntilMenu::askCondition);
    connect(&session, &Session::runChanged, &search_, &Background::abandon);
}

StepIndex RunUntilMenu::from() const {
    return playback_.step() == session_.run()->timeline().last() ? StepIndex(0) : playback_.step();
}

void RunUntilMenu::arrive(std::optional<StepIndex> step) {
    if (step)
        playback_.seek(*step);
    else
        Q_EMIT nothingFound(Tr::tr("That does not happen in any later step"));
}

void RunUntilMenu::askCondition() {
    const QString fields = excerpt(join(conditionFields(*session_.run()), ", "), 80).toHtmlEscaped();
    const QString condition = QInputDialog::getText(
        parentWidget(), Tr::tr("Run until"),
        "<p>" + fill(Tr::tr("Stop at the next record that meets this Java condition on %1:"), fields),
        QLineEdit::Normal, condition_);
    if (condition.isEmpty())
        return;
    condition_ = condition;
    search_.start(
        [this, run = session_.run(), code = condition.toStdString(), from = from()](Progress& progress) {
            try {
                return [this, step = nextStepWhere(*run, code, from, progress)] { arrive(step); };
            } catch (const Error& error) {
                throw Error(fill(Tr::tr("In the condition: %1"), error.cause())); // It is no part of the job.
            }
        });
}

} // namespace shufflescope
