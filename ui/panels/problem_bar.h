#pragma once

#include "ui/session/input_watcher.h"
#include "ui/session/recovery.h"
#include "ui/session/session.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace shufflescope {

/// Says what has gone wrong, with buttons for the ways out. Hidden while all is well.
class ProblemBar : public QFrame {
    Q_OBJECT

public:
    ProblemBar(Session& session, InputWatcher& watcher, Recovery& recovery);

    /// Shows an error that is not the job's own, such as a failed export, until it is closed.
    void report(const Error& error);

Q_SIGNALS:
    void editRequested(shufflescope::Stage stage);
    void restoreRequested();

private:
    void showFailure();
    void present(const QString& message);
    void offer(const QString& text, const std::function<void()>& act);
    void offerReading(const QString& text, const std::function<void(Job&)>& change);
    void offerWaysOut(const Failure& failure);

    void offerRerun();
    void offerOldInput();
    void offerReload();
    void offerRecovery();

    Session& session_;
    InputWatcher& watcher_;
    Recovery& recovery_;
    QLabel* message_;
    QHBoxLayout* buttons_;
    QString acknowledged_; ///< The warnings that the user has closed.
};

} // namespace shufflescope
