#include "engine/run/model/order.h"

#include "engine/base/parallel.h"

namespace shufflescope {
namespace {

/// For a first use that nobody watches.
Progress& unwatched() {
    static Progress progress;
    return progress;
}

Order::Permutation identity(std::size_t size) {
    auto indices = std::make_shared<Buffer<RecordId>>(size);
    for (std::size_t i = 0; i < size; ++i)
        (*indices)[i] = RecordId(i);
    return indices;
}

} // namespace

Order::Order(Range records, Permutation permutation)
    : Order(records, [permutation = std::move(permutation)](Progress&) { return permutation; }) {}

Order::Order(Range records, std::function<Permutation(Progress&)> derive)
    : records_(records), derive_(std::move(derive)) {}

const Buffer<RecordId>& Order::permutation(Progress& progress) const {
    if (hasPermutation_)
        return *permutation_;
    // No lock is held during the work, whose thread may take up another task that needs this order.
    Permutation made = isIdentity() ? identity(size()) : derive_(progress);
    const std::scoped_lock lock(mutex_);
    if (!hasPermutation_)
        permutation_ = std::move(made);
    hasPermutation_ = true;
    return *permutation_;
}

const Buffer<Position>& Order::inverse(Progress& progress) const {
    if (hasInverse_)
        return inverse_;
    const Buffer<RecordId>& indices = permutation(progress);
    Buffer<Position> made(size());
    forBlocks(size(), recordBlock, progress, [&](Range block) {
        for (std::size_t position = block.begin; position < block.end; ++position)
            made[indices[position]] = Position(position);
    });
    const std::scoped_lock lock(mutex_);
    if (!hasInverse_)
        inverse_ = std::move(made);
    hasInverse_ = true;
    return inverse_;
}

std::span<const RecordId> Order::indices() const {
    return {permutation(unwatched()).data(), size()};
}

std::optional<Position> Order::positionOf(RecordId record) const {
    if (!records_.contains(record))
        return std::nullopt;
    const std::size_t index = record - records_.begin;
    return isIdentity() ? Position(index) : inverse(unwatched())[index];
}

void Order::prepare(Progress& progress) const {
    if (!isIdentity())
        inverse(progress);
}

} // namespace shufflescope
