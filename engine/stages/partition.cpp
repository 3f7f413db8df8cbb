#include "engine/stages/partition.h"

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/run/words/record_text.h"

#include <numeric>

namespace shufflescope {
namespace {

Failure illegalPartition(const Records& records, RecordId record, std::int32_t partition, int reducers) {
    const QString cause = fill(Tr::tr("A partition must be from 0 to %1."), reducers - 1);
    // The first sentence is Hadoop's own, so it stays in English.
    return {Error(fill("Illegal partition for %1 (%2). %3", keyText(records, record), partition, cause)),
            records.rowOf(record), record};
}

} // namespace

PartitionsPtr partitionRecords(const Records& records, const Job& job, Progress& progress) {
    progress.begin(Activity::Partition);
    auto result =
        std::make_shared<Partitions>(Partitions{.assigned = records.size, .laneStarts = {0, records.size}});
    const int reducers = job.partition.reducers;
    if (reducers == 1)
        return result;

    result->partitioner.emplace(records, job, progress);
    result->ofRecord = Buffer<PartitionId>(records.size);
    EarliestFailure failure;
    forBlocks(records.size, recordBlock, progress, [&](Range block) {
        Partitioner partitioner = result->partitioner->watching(progress);
        std::size_t i = block.begin;
        try {
            for (; i < block.end && !failure.isBefore(i); ++i) {
                const std::int32_t partition = partitioner(RecordId(i));
                if (partition < 0 || partition >= reducers)
                    return failure.offer(i, illegalPartition(records, RecordId(i), partition, reducers));
                result->ofRecord[i] = PartitionId(static_cast<std::size_t>(partition));
            }
        } catch (const Error& error) {
            failure.offer(i, {error, records.rowOf(RecordId(i)), RecordId(i)});
        }
    });
    result->failure = failure.get();
    result->assigned = result->failure ? *result->failure->record : records.size;

    std::vector<std::size_t>& starts = result->laneStarts;
    starts.assign(static_cast<std::size_t>(reducers) + 1, 0);
    for (std::size_t i = 0; i < result->assigned; ++i)
        ++starts[result->ofRecord[i] + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    return result;
}

} // namespace shufflescope
