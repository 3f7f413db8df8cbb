#pragma once

#include "engine/base/buffer.h"
#include "engine/base/ids.h"
#include "engine/base/progress.h"

#include <functional>
#include <mutex>
#include <optional>
#include <span>

namespace shufflescope {

/// Records with consecutive ids, in the order that a stage has them, and the way back from a record to its
/// position. Writing the output needs neither, so each is worked out on first use. Safe on any thread.
class Order {
public:
    /// Each of the records once, counted from the first of them.
    using Permutation = std::shared_ptr<const Buffer<RecordId>>;

    /// The records in the order of their ids.
    explicit Order(Range records = {}) : records_(records) {}
    Order(Range records, Permutation permutation);
    Order(Range records, std::function<Permutation(Progress&)> derive);

    Range records() const { return records_; }
    std::size_t size() const { return records_.size(); }
    bool isIdentity() const { return !derive_; }

    RecordId at(std::size_t position) const {
        return RecordId(records_.begin + (isIdentity() ? position : std::size_t{indices()[position]}));
    }
    /// The whole order at once, for loops. Each entry is counted from the first record.
    std::span<const RecordId> indices() const;
    /// Nothing if the record is not among these.
    std::optional<Position> positionOf(RecordId record) const;

    /// Does the work of first use now, where it can be cancelled and stalls no window.
    void prepare(Progress& progress) const;

private:
    const Buffer<RecordId>& permutation(Progress& progress) const;
    const Buffer<Position>& inverse(Progress& progress) const;

    Range records_;
    std::function<Permutation(Progress&)> derive_;
    mutable std::mutex mutex_;
    mutable Permutation permutation_;
    mutable Buffer<Position> inverse_;
    mutable std::atomic<bool> hasPermutation_ = false;
    mutable std::atomic<bool> hasInverse_ = false;
};

using OrderPtr = std::shared_ptr<const Order>;

} // namespace shufflescope
