#pragma once

#include "engine/stages/group.h"
#include "engine/stages/map_tasks.h"

namespace shufflescope {

/// What one pass of the combiner made of the map tasks' runs. Its output stays in its run, as it was written.
struct Combined {
    SortedPtr input;                     ///< The records that it was given, run after run.
    Buffer<Position> inputStarts;        ///< Of each call, within `input`, then the total.
    Buffer<Position> outputStarts;       ///< Of each call, within `records`, then the total.
    RecordsPtr records;                  ///< Each has the row of its call's first record.
    PartitionsPtr partitions;            ///< Of `records`.
    std::vector<std::size_t> runStarts;  ///< Within `records`.
    std::vector<std::size_t> taskStarts; ///< Within `records`.
    std::optional<Failure> failure;      ///< If so, only `input` is set.
};

/// The map side of a job with a combiner.
struct Combining {
    /// The pass over each spill and, if a task has three spills or more, the pass over its merged spills.
    std::vector<Combined> passes;
    /// With two spills or more in a task: the first pass's records, merged within each task.
    SortedPtr mergedSpills;
    std::optional<Failure> failure; ///< Its record counts on through the passes.

    const Combined& last() const { return passes.back(); }
};

std::shared_ptr<const Combining> combineRecords(const RecordsPtr& records, const Partitions& partitions,
                                                const MapTasks& tasks, const Job& job, Progress& progress);

} // namespace shufflescope
