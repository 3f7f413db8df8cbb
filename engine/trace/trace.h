#pragma once

#include "engine/input/table.h"
#include "engine/run/model/groups.h"
#include "engine/run/model/records.h"
#include "engine/run/model/reduction.h"
#include "engine/run/model/stage.h"

namespace shufflescope {

// Only the engine looks inside these.
struct Combining;
struct MapTasks;
struct Partitions;
struct Sorted;

/// One run of a job: the result of each stage. Views read it as a Run: see job_run.h.
/// The stages after one that failed have no result.
struct Trace {
    Job job;
    SourcePtr source;
    TablePtr table;
    RecordsPtr records;
    std::shared_ptr<const MapTasks> tasks;
    std::shared_ptr<const Partitions> partitions; ///< Null in a job without reducers, as are the next three.
    std::shared_ptr<const Combining> combining;   ///< Null without a combiner.
    std::shared_ptr<const Sorted> sorted;         ///< The reducers' input.
    GroupsPtr groups;
    ReductionPtr reduction;
    std::optional<Failure> failure;

    /// What `sorted` and `groups` are about: the mappers' records, or else what the combiner made of them.
    const RecordsPtr& reducerRecords() const;
    const Partitions& reducerPartitions() const;
    void throwIfFailed() const;
};

/// Runs a job. Stages whose rules and input are as in `previous` are taken from it, and so is its source.
/// A fault in the job or the data becomes the trace's failure; only Cancelled is thrown.
Trace runJob(const Job& job, Progress& progress, const Trace& previous = {});

} // namespace shufflescope
