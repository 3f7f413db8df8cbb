#pragma once

#include "engine/hadoop/verify.h"
#include "ui/session/background.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;

namespace shufflescope {

/// Runs or verifies the job of the rows shown on Hadoop, with its progress, its result and Hadoop's own log.
class HadoopDialog : public QDialog {
public:
    enum class Purpose { Run, Verify };

    HadoopDialog(Trace shown, Purpose purpose, QWidget* window);

    void start();
    /// Closing stops the job.
    void reject() override;

private:
    using Log = std::function<void(const QString&)>;

    QStringList options() const;
    void run(const Log& log);
    void verify(const Log& log);
    void showBusy();
    void conclude(const QString& verdict, const QString& details, bool good);

    Trace shown_;
    Purpose purpose_;
    QLineEdit* input_;
    QLineEdit* output_;
    QLineEdit* options_;
    QPushButton* start_;
    QPushButton* stop_;
    QProgressBar* progress_;
    QLabel* verdict_;
    QPlainTextEdit* result_;
    QPlainTextEdit* log_;
    Background work_;
};

} // namespace shufflescope
