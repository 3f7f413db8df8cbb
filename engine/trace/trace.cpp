#include "engine/trace/trace.h"

#include "engine/base/text.h"
#include "engine/input/guessing/planner.h"
#include "engine/job/validate.h"
#include "engine/stages/map.h"
#include "engine/stages/map_only.h"
#include "engine/stages/merge.h"
#include "engine/stages/reduce.h"

namespace shufflescope {
namespace {

bool samePartitioner(const Job& a, const Job& b) {
    if (a.partition.reducers == 1 && b.partition.reducers == 1)
        return true;
    return a.partition == b.partition &&
           (a.partition.form().method != PartitionMethod::Range || a.sort == b.sort);
}

bool sameCombiner(const Job& a, const Job& b) {
    return a.combine == b.combine && a.sort == b.sort && a.shuffle.tasks == b.shuffle.tasks &&
           a.shuffle.spill == b.shuffle.spill;
}

bool sameOrder(const Job& a, const Job& b) {
    return a.sort == b.sort && a.combine == b.combine && a.shuffle.fetchOrder == b.shuffle.fetchOrder &&
           (a.shuffle.fetchOrder.empty() || a.shuffle.tasks == b.shuffle.tasks);
}

void runStages(Trace& trace, const Trace& previous, Progress& progress) {
    const Job& job = trace.job;
    const Job& before = previous.job;
    bool reusing = true;
    // Takes one stage's result from the previous run or makes it, and says whether the job goes on.
    const auto stage = [&]<class Result>(Result Trace::*result, bool sameRules, auto make) {
        reusing = reusing && sameRules && previous.*result;
        trace.*result = reusing ? previous.*result : make();
        if constexpr (requires { (trace.*result)->failure; })
            trace.failure = (trace.*result)->failure;
        return !trace.failure;
    };
    const auto read = [&] {
        return std::make_shared<const Table>(trace.source, job.input,
                                             planReading(*trace.source, job.input, progress), progress);
    };
    stage(&Trace::source, job.source == before.source, [&] { return loadSource(job.source, progress); });
    stage(&Trace::table, job.input == before.input, read);
    const bool sameMapper =
        job.map == before.map && job.badRecords == before.badRecords && job.java == before.java;
    stage(&Trace::records, sameMapper, [&] { return mapRows(*trace.table, job, progress); });
    trace.tasks = std::make_shared<const MapTasks>(cutIntoTasks(*trace.table, *trace.records, job.shuffle));
    if (trace.failure)
        return;
    if (job.partition.reducers == 0) {
        trace.reduction = writeAsMapped(trace.records, *trace.tasks, job, progress);
        return;
    }
    if (!stage(&Trace::partitions, samePartitioner(job, before),
               [&] { return partitionRecords(*trace.records, job, progress); }))
        return;

    const auto combine = [&] {
        return combineRecords(trace.records, *trace.partitions, *trace.tasks, job, progress);
    };
    if (job.combine.isSet() && !stage(&Trace::combining, sameCombiner(job, before), combine))
        return;
    const auto sort = [&] {
        return trace.combining
                   ? mergeRuns(trace.combining->last(), job, progress)
                   : sortRecords(*trace.records, *trace.partitions, trace.tasks->recordStarts, job, progress);
    };
    const auto group = [&] {
        return groupRecords(*trace.reducerRecords(), trace.reducerPartitions(), *trace.sorted, job, progress);
    };
    const auto reduce = [&] {
        return (job.reduce.isJava() ? reduceByJava : reduceByColumns)(
            {trace.reducerRecords(), trace.sorted, trace.groups}, job, progress);
    };
    if (stage(&Trace::sorted, sameOrder(job, before), sort) &&
        stage(&Trace::groups, job.group == before.group, group))
        stage(&Trace::reduction, job.reduce == before.reduce, reduce);
    // The ids of combined records follow those that they were made from.
    if (trace.combining && trace.failure && trace.failure->record) {
        const std::vector<Combined>& passes = trace.combining->passes;
        const std::size_t earlier =
            trace.records->size + (passes.size() > 1 ? passes.front().records->size : 0);
        trace.failure->record = RecordId(earlier + *trace.failure->record);
    }
}

/// An error that names neither a file nor a setting belongs to the line of its record.
Error placed(const Trace& trace, const Failure& failure) {
    const Error& error = failure.error;
    if (!failure.row || !error.place().file.isEmpty())
        return locate(trace.job, error);
    const Place row = trace.table->placeOf(*failure.row);
    if (error.place().jobKey.empty())
        return Error(error.cause(), row);
    return locate(trace.job,
                  Error(fill(Tr::tr("%1 The record is from line %2 of %3."), error.cause(), row.line, row.file),
                        error.place()));
}

} // namespace

const RecordsPtr& Trace::reducerRecords() const {
    return combining ? combining->last().records : records;
}

const Partitions& Trace::reducerPartitions() const {
    return combining ? *combining->last().partitions : *partitions;
}

void Trace::throwIfFailed() const {
    if (failure)
        throw failure->error;
}

Trace runJob(const Job& job, Progress& progress, const Trace& previous) {
    Trace trace{.job = job};
    try {
        validate(job);
        runStages(trace, previous, progress);
    } catch (const Error& error) {
        trace.failure = Failure{error};
    } catch (const std::bad_alloc&) {
        trace.failure = Failure{outOfMemory()};
    }
    if (trace.failure)
        trace.failure->error = placed(trace, *trace.failure);
    return trace;
}

} // namespace shufflescope
