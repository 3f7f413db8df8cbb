#include "ui/session/runner.h"

namespace shufflescope {

Runner::State Runner::state() const {
    if (awaited_)
        return busy() ? State::Running : State::Cancelled;
    return broken_ ? State::Broken : State::Current;
}

void Runner::start(std::function<Background::Delivery(Progress&)> make) {
    awaited_ = true;
    work_.start(std::move(make));
}

void Runner::finish(const ShownRunPtr& run, Cause cause, const ShownRunPtr& fallback) {
    awaited_ = false;
    failure_ = run->failure();
    broken_ =
        cause == Cause::Edited && failure_ && !failure_->row && (fallback ? fallback : run_)->hasRecords();
    if (!broken_ || fallback) {
        run_ = broken_ ? fallback : run;
        Q_EMIT runChanged(cause);
    }
    Q_EMIT finished();
}

} // namespace shufflescope
