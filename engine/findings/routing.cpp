#include "engine/findings/routing.h"

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/findings/inspection.h"

namespace shufflescope::findings {

Routing route(Inspection& inspection, int reducers) {
    const Records& records = inspection.records;
    Progress& progress = inspection.progress;
    // Ranges that follow a Java sort may read more of the key than they name.
    const bool javaRanges = !inspection.job.partition.isJava() && inspection.job.sort.isJava() &&
                            inspection.job.partition.form().method == PartitionMethod::Range;
    const Names fields = javaRanges ? inspection.job.map.key : inspection.fieldsRead(java::Hook::Partitioner);
    Routing routing{.classes = &inspection.classesBy(fields), .ofLeader = Buffer<std::uint16_t>(records.size)};
    const Partitioner original(records, withReducers(inspection.job, reducers).job, progress);

    std::mutex mutex;
    const auto fail = [&](RecordId record, const Error& error, std::optional<std::int32_t> returned) {
        const std::scoped_lock lock(mutex);
        if (!routing.failure || record < *routing.failure->record) {
            routing.failure = Failure{error, records.rowOf(record), record};
            routing.illegal = returned;
        }
    };
    forBlocks(records.size, recordBlock, progress, [&](Range block) {
        Partitioner partitioner = original.watching(progress);
        std::int32_t highest = 0;
        bool failed = false;
        for (std::size_t i = block.begin; i < block.end; ++i) {
            if (routing.classes->leaderOf[i] != i)
                continue;
            try {
                const std::int32_t partition = partitioner(RecordId(i));
                highest = std::max(highest, partition);
                if (partition >= 0 && partition < reducers)
                    routing.ofLeader[i] = static_cast<std::uint16_t>(partition + 1);
                else if (!std::exchange(failed, true))
                    fail(RecordId(i), Error({}), partition);
            } catch (const Error& error) {
                // Each further call might use up its whole budget of steps.
                fail(RecordId(i), error, std::nullopt);
                break;
            }
        }
        const std::scoped_lock lock(mutex);
        routing.highest = std::max(routing.highest, highest);
    });
    return routing;
}

std::vector<int> reducerCounts(const Job& job) {
    // Split points fit one count only.
    if (!job.partition.form().splits.empty())
        return {static_cast<int>(job.partition.form().splits.size()) + 1};
    std::vector<int> counts;
    if (job.partition.reducers > 1)
        counts.push_back(job.partition.reducers);
    for (int reducers = 2; reducers <= mostReducersTried; ++reducers)
        if (reducers != job.partition.reducers)
            counts.push_back(reducers);
    return counts;
}

JobChange withReducers(const Job& job, int reducers) {
    JobChange change{fill(Tr::tr("Use %1 reducers"), reducers), job};
    change.job.partition.reducers = reducers;
    return change;
}

JobChange withPartitioner(const Job& job, PartitionMethod method, const Names& by) {
    const QString words = method == PartitionMethod::Range ? Tr::tr("Partition by ranges of %1")
                                                           : Tr::tr("Partition by the hash of %1");
    JobChange change{fill(words, namesText(by)), job};
    change.job.partition = {.reducers = job.partition.reducers,
                            .rule = PartitionByFields{.method = method, .by = by}};
    return change;
}

} // namespace shufflescope::findings
