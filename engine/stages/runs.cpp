#include "engine/stages/runs.h"

#include "engine/base/parallel.h"

namespace shufflescope {

Buffer<RecordId> gatherByRange(std::span<const RecordId> order, const std::vector<std::size_t>& starts,
                               Progress& progress) {
    // The range in which each stretch of ids begins spares nearly every record a search.
    constexpr std::size_t stretch = 256;
    std::vector<std::uint32_t> rangeAt(blockCount(order.size(), stretch));
    for (std::size_t index = 0, range = 0; index < rangeAt.size(); ++index) {
        while (starts[range + 1] <= index * stretch)
            ++range;
        rangeAt[index] = static_cast<std::uint32_t>(range);
    }
    Buffer<RecordId> gathered(order.size());
    std::vector<std::size_t> next = starts;
    for (const RecordId record : order) {
        progress.throwIfCancelled();
        std::size_t range = rangeAt[record / stretch];
        while (starts[range + 1] <= record)
            ++range;
        gathered[next[range]++] = record;
    }
    return gathered;
}

Buffer<RecordId> gatherByReducer(std::span<const RecordId> byTask, const Partitions& partitions,
                                 const std::vector<std::size_t>& taskStarts,
                                 const std::vector<std::size_t>& tasks, Progress& progress) {
    Buffer<RecordId> gathered(byTask.size());
    std::vector<std::size_t> next = partitions.laneStarts;
    for (const std::size_t task : tasks) {
        progress.throwIfCancelled();
        for (std::size_t position = taskStarts[task]; position < taskStarts[task + 1]; ++position)
            gathered[next[partitions.of(byTask[position])]++] = byTask[position];
    }
    return gathered;
}

std::vector<std::size_t> runStartsOf(std::span<const RecordId> order, const Partitions& partitions,
                                     const std::vector<std::size_t>& starts) {
    std::vector<std::size_t> runs;
    for (std::size_t range = 0; range + 1 < starts.size(); ++range) {
        for (Range rest{starts[range], starts[range + 1]}; !rest.empty();) {
            runs.push_back(rest.begin);
            const PartitionId reducer = partitions.of(order[rest.begin]);
            rest.begin = firstWhere(rest, [&](std::size_t at) { return partitions.of(order[at]) != reducer; });
        }
    }
    runs.push_back(order.size());
    return runs;
}

} // namespace shufflescope
