#pragma once

#include "ui/session/background.h"
#include "ui/session/shown_run.h"

namespace shufflescope {

/// Holds the run that is shown, and knows whether it is the one that was last asked for. It does not know what
/// runs are made from.
class Runner : public QObject {
    Q_OBJECT

public:
    /// Why there is a new run.
    enum class Cause { Opened, Edited };

    /// How the run that is shown stands to the one that was last asked for.
    enum class State {
        Current,   ///< It is that run.
        Running,   ///< That run is being made.
        Cancelled, ///< That run was stopped.
        Broken,    ///< That run failed before it came to a record, so the records before it stay.
    };

    /// Never null.
    const ShownRunPtr& run() const { return run_; }
    /// What is wrong with the last run that finished, whether or not it is shown.
    const std::optional<Failure>& failure() const { return failure_; }
    State state() const;

    /// Asks for a run in place of the one that is shown. What `make` delivers must call `finish`.
    void start(std::function<Background::Delivery(Progress&)> make);
    /// If `run` is broken, `fallback` is shown in its place, or else the run that is shown stays.
    void finish(const ShownRunPtr& run, Cause cause, const ShownRunPtr& fallback = {});

    /// Other work that is started here, such as opening a file, stops the run that is being made.
    Background& work() { return work_; }
    bool busy() const { return work_.busy(); }

Q_SIGNALS:
    void runChanged(shufflescope::Runner::Cause cause);
    /// After every run, shown or not.
    void finished();

private:
    ShownRunPtr run_ = std::make_shared<ShownRun>();
    std::optional<Failure> failure_;
    bool awaited_ = false;
    bool broken_ = false;
    Background work_;
};

} // namespace shufflescope
