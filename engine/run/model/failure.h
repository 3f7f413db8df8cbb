#pragma once

#include "engine/base/error.h"
#include "engine/base/ids.h"

#include <atomic>
#include <limits>
#include <mutex>
#include <optional>

namespace shufflescope {

/// Why a stage stopped. Its result holds what it had done by then.
struct Failure {
    Error error;
    std::optional<RowId> row;
    std::optional<RecordId> record;
};

/// Of the failures that several threads meet, keeps the one that a single thread would have met first.
class EarliestFailure {
public:
    void offer(std::size_t index, Failure failure) {
        const std::scoped_lock lock(mutex_);
        if (index < index_) {
            index_ = index;
            failure_ = std::move(failure);
        }
    }

    /// Whether work at `index` is already known to be in vain.
    bool isBefore(std::size_t index) const { return index_.load(std::memory_order_relaxed) < index; }
    const std::optional<Failure>& get() const { return failure_; }

private:
    std::mutex mutex_;
    std::atomic<std::size_t> index_ = std::numeric_limits<std::size_t>::max();
    std::optional<Failure> failure_;
};

} // namespace shufflescope
