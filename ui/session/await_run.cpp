#include "ui/session/await_run.h"

#include "engine/base/text.h"
#include "ui/session/question_box.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QEventLoop>
#include <QLineEdit>
#include <QPointer>
#include <QProgressDialog>
#include <QTimer>

namespace shufflescope {

void commitTyping() {
    // A number or a table's cell becomes an edit when it loses the focus.
    const QPointer<QWidget> focused = QApplication::focusWidget();
    if (!qobject_cast<QLineEdit*>(focused) && !qobject_cast<QAbstractSpinBox*>(focused))
        return;
    focused->clearFocus();
    if (focused && focused->isVisible())
        focused->setFocus();
}

bool awaitRun(Session& session, QWidget* window) {
    commitTyping();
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
    commitTyping();
    return session.document()->unfinishedEdits().empty() || awaitCurrentRun(session, window);
}

std::optional<Trace> rowsToExport(Session& session, QWidget* window) {
    if (!awaitRun(session, window))
        return std::nullopt;
    if (session.runner().state() == Runner::State::Broken) {
        QuestionBox(window, Tr::tr("The job does not run"),
                    session.reloadIsPending() ? Tr::tr("The rows shown are from before you reloaded the input, "
                                                       "so they cannot be used. Mend this first:")
                                              : Tr::tr("The rows shown are from before your last edit, so they "
                                                       "cannot be used. Undo it, or mend this:"),
                    session.failure()->error.message(), QMessageBox::Ok)
            .exec();
        return std::nullopt;
    }
    Trace shown = session.run()->trace();
    shown.job = session.shownJob();
    return shown;
}

} // namespace shufflescope
