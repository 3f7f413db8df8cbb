#include "engine/trace/trace.h"

#include "engine/base/text.h"
#include "engine/input/guessing/planner.h"
#include "engine/job/validate.h"
#include "engine/stages/map.h"
#include "engine/stages/reduce.h"

namespace shufflescope {
namespace {

bool samePartitioner(const Job& a, const Job& b) {
    if (a.partition.reducers == 1 && b.partition.reducers == 1)
        return true;
    return a.partition == b.partition &&
           (a.partition.form().method != PartitionMethod::Range || a.sort == b.sort);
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
    stage(&Trace::source, job.source == before.source, [&] { return loadSource(job.source, progress); }) &&
        stage(&Trace::table, job.input == before.input,
              [&] {
                  return std::make_shared<const Table>(
                      trace.source, job.input, planReading(*trace.source, job.input, progress), progress);
              }) &&
        stage(&Trace::records,
              job.map == before.map && job.badRecords == before.badRecords && job.java == before.java,
              [&] { return mapRows(*trace.table, job, progress); }) &&
        stage(&Trace::partitions, samePartitioner(job, before),
              [&] { return partitionRecords(*trace.records, job, progress); }) &&
        stage(&Trace::sorted, job.sort == before.sort,
              [&] { return sortRecords(*trace.records, *trace.partitions, job, progress); }) &&
        stage(&Trace::groups, job.group == before.group,
              [&] { return groupRecords(*trace.records, *trace.partitions, *trace.sorted, job, progress); }) &&
        stage(&Trace::reduction, job.reduce == before.reduce, [&] {
            const auto reduce = !job.reduce.isJava() ? reduceByColumns : reduceByJava;
            return reduce({trace.records, trace.sorted, trace.groups}, job, progress);
        });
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
