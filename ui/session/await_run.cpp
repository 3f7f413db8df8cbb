#include "ui/session/await_run.h"

#include "engine/base/text.h"
#include "ui/session/question_box.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

namespace shufflescope {

bool awaitRun(Session& session, QWidget* window) {
    Background& work = session.runner().work();
    if (work.busy()) {
        // Most runs end sooner than a dialog could be read.
        QEventLoop moment;
        QObject::connect(&work, &Background::busyChanged, &moment, &QEventLoop::quit);
        QTimer::singleShot(300, &moment, &QEventLoop::quit);
        moment.exec(QEventLoop::ExcludeUserInputEvents);
    }
    if (!work.busy())
        return true;
    QProgressDialog dialog(Tr::tr("Waiting for the job to finish…"), Tr::tr("Cancel"), 0, 0, window);
    QObject::connect(&work, &Background::busyChanged, &dialog, [&] {
        if (!work.busy())
            dialog.accept();
    });
    return dialog.exec() == QDialog::Accepted;
}

bool awaitCurrentRun(Session& session, QWidget* window) {
    if (session.runner().state() == Runner::State::Cancelled)
        session.rerun();
    return awaitRun(session, window);
}

bool awaitEdits(Session& session, QWidget* window) {
    return session.document()->unfinishedEdits().empty() || awaitCurrentRun(session, window);
}

std::optional<Trace> rowsToExport(Session& session, QWidget* window) {
    if (!awaitRun(session, window))
        return std::nullopt;
    if (session.runner().state() == Runner::State::Broken) {
        QuestionBox(window, Tr::tr("Nothing to export"),
                    session.reloadIsPending()
                        ? Tr::tr("The rows shown are from before you reloaded the input. Mend this first:")
                        : Tr::tr("The rows shown are from before your last edit. Mend this first, or undo:"),
                    session.failure()->error.cause(), QMessageBox::Ok)
            .exec();
        return std::nullopt;
    }
    Trace shown = session.run()->trace;
    shown.job = session.shownJob();
    return shown;
}

} // namespace shufflescope
