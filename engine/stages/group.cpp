#include "engine/stages/group.h"

#include "engine/base/parallel.h"

#include <algorithm>
#include <numeric>

namespace shufflescope {
namespace {

/// Flags each position whose entry of `values` differs from its neighbour's before it.
template <class T>
void markChanges(const T* values, const Buffer<RecordId>& order, Buffer<std::uint8_t>& opens,
                 Progress& progress) {
    forBlocks(order.size(), recordBlock, progress,
              [values, order = order.data(), opens = opens.data()](Range block) {
                  T previous = values[order[std::max<std::size_t>(block.begin, 1) - 1]];
                  for (std::size_t i = block.begin; i < block.end; ++i) {
                      prefetch(values + order[std::min(i + 2 * prefetchDistance, block.end - 1)]);
                      const T current = values[order[i]];
                      opens[i] |= current != previous ? 1 : 0;
                      previous = current;
                  }
              });
}

Buffer<Position> flaggedPositions(const Buffer<std::uint8_t>& opens, Progress& progress) {
    std::vector<std::size_t> before(blockCount(opens.size(), recordBlock) + 1);
    forBlocks(opens.size(), recordBlock, progress, [&](Range block) {
        before[block.begin / recordBlock + 1] =
            std::accumulate(opens.data() + block.begin, opens.data() + block.end, 0U);
    });
    std::partial_sum(before.begin(), before.end(), before.begin());
    Buffer<Position> starts(before.back() + 1);
    forBlocks(opens.size(), recordBlock, progress, [&](Range block) {
        Position* out = starts.data() + before[block.begin / recordBlock];
        for (std::size_t i = block.begin; i < block.end; ++i)
            if (opens[i] != 0)
                *out++ = Position(i);
    });
    starts[before.back()] = Position(opens.size());
    return starts;
}

} // namespace

GroupsPtr groupRecords(const Records& records, const Partitions& partitions, const Sorted& sorted,
                       const Job& job, Progress& progress) {
    progress.begin(Activity::Group);
    Buffer<std::uint8_t> opens(records.size);
    for (const std::size_t start : partitions.laneStarts)
        if (start < records.size)
            opens[start] = 1;
    for (const std::string& name : groupFields(job)) {
        const Column& column = *records.field(name).column;
        markChanges(column.ordinals(progress).values, sorted.order, opens, progress);
        if (column.missingFlags())
            markChanges(column.missingFlags(), sorted.order, opens, progress);
    }

    auto groups = std::make_shared<Groups>(Groups{.starts = flaggedPositions(opens, progress)});
    for (const std::size_t start : partitions.laneStarts)
        groups->laneStarts.push_back(static_cast<std::size_t>(
            std::lower_bound(groups->starts.begin(), groups->starts.end(), start) - groups->starts.begin()));
    return groups;
}

} // namespace shufflescope
