#pragma once

#include "engine/stages/partitioner.h"

namespace shufflescope {

/// The reducer that each record goes to. A reducer's records are its lane.
struct Partitions {
    std::size_t assigned = 0;               ///< Records that have a partition: all, unless the stage failed.
    Buffer<PartitionId> ofRecord;           ///< Empty with one reducer.
    std::vector<std::size_t> laneStarts;    ///< The first Position of each reducer, then the total.
    std::optional<Partitioner> partitioner; ///< As it was used. With one reducer, Hadoop never makes one.
    std::optional<Failure> failure;

    std::size_t reducers() const { return laneStarts.size() - 1; }
    PartitionId of(RecordId record) const { return ofRecord.empty() ? PartitionId(0) : ofRecord[record]; }
    Range lane(PartitionId reducer) const { return {laneStarts[reducer], laneStarts[reducer + 1]}; }
    PartitionId laneAt(Position position) const {
        return PartitionId(
            firstWhere({0, reducers()}, [&](std::size_t lane) { return laneStarts[lane + 1] > position; }));
    }
};

using PartitionsPtr = std::shared_ptr<const Partitions>;

PartitionsPtr partitionRecords(const Records& records, const Job& job, Progress& progress);

} // namespace shufflescope
