#pragma once

#include "engine/remedies/check_job.h"
#include "ui/session/session.h"

#include <QTimer>

namespace shufflescope {

/// Checks each run in the background, and keeps the report and the finding that the user has opened.
class Checker : public QObject {
    Q_OBJECT

public:
    explicit Checker(Session& session);

    const Report& report() const { return report_; }
    /// Whether the report is of the run that is shown.
    bool upToDate() const { return !delay_.isActive() && !work_.busy(); }

    const Finding* opened() const;
    /// Shows a finding's records in the flow.
    void open(const std::string& id);
    void close();
    void apply(const Remedy& change);

Q_SIGNALS:
    void reportChanged();
    void openedChanged();

private:
    void start();
    void deliver(Report report);

    Session& session_;
    Report report_;
    Job checked_;
    std::string opened_;
    QTimer delay_;
    Background work_;
};

} // namespace shufflescope
