#pragma once

#include "engine/input/table.h"
#include "engine/run/model/stage.h"
#include "engine/stages/reduce.h"

namespace shufflescope {

/// One run of a job: the result of each stage. It is not a log; steps and sentences are worked out from it.
/// The stages after one that failed have no result.
struct Trace {
    Job job;
    SourcePtr source;
    TablePtr table;
    RecordsPtr records;
    PartitionsPtr partitions;
    SortedPtr sorted;
    GroupsPtr groups;
    ReductionPtr reduction;
    std::optional<Failure> failure;

    RecordId recordAt(Position position) const { return sorted->order[position]; }
    void throwIfFailed() const;
};

/// Runs a job. Stages whose rules and input are as in `previous` are taken from it, and so is its source.
/// A fault in the job or the data becomes the trace's failure; only Cancelled is thrown.
Trace runJob(const Job& job, Progress& progress, const Trace& previous = {});

} // namespace shufflescope
