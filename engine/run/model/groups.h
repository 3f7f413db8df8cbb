#pragma once

#include "engine/base/buffer.h"
#include "engine/run/model/failure.h"

#include <vector>

namespace shufflescope {

/// Runs of neighbours that the grouping comparator calls equal. Each gets one reduce call.
struct Groups {
    Buffer<Position> starts;             ///< Of each call, then the number of records.
    std::vector<std::size_t> laneStarts; ///< The first call of each reducer, then the number of calls.
    std::optional<Failure> failure;

    std::size_t count() const { return laneStarts.back(); }
    Range positions(CallId call) const { return {starts[call], starts[call + 1]}; }
    Range calls(PartitionId reducer) const { return {laneStarts[reducer], laneStarts[reducer + 1]}; }
    CallId callAt(Position position) const {
        return CallId(firstWhere({0, count()}, [&](std::size_t call) { return starts[call + 1] > position; }));
    }
};

using GroupsPtr = std::shared_ptr<const Groups>;

} // namespace shufflescope
