#include "engine/stages/group.h"

#include "engine/base/parallel.h"
#include "engine/stages/merge_sort.h"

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

/// Whether the comparator looks at just the first fields of the sort, as it does in a secondary sort.
bool leadsTheSort(const FieldComparator& comparator, const Sorted& sorted) {
    const std::vector<FieldComparator::Part>& parts = comparator.parts();
    return parts.size() <= sorted.fields.size() &&
           std::ranges::is_permutation(
               parts, std::span(sorted.fields).first(parts.size()), {},
               [](const FieldComparator::Part& part) { return part.field->column.get(); });
}

/// As Hadoop does, it gives Java the key before and then the next one, and never compares across lanes.
std::optional<Failure> markWithJava(const KeyComparator& comparator, const Records& records,
                                    const Buffer<RecordId>& order, Buffer<std::uint8_t>& opens,
                                    Progress& progress) {
    EarliestFailure failure;
    forBlocks(order.size(), recordBlock, progress, [&](Range block) {
        KeyComparator compare = comparator.watching(progress);
        std::size_t i = block.begin;
        try {
            for (; i < block.end && !failure.isBefore(i); ++i) {
                for (const Field& field : records.key)
                    prefetch(field.column->cells() + order[std::min(i + prefetchDistance, block.end - 1)]);
                opens[i] = opens[i] != 0 || compare(order[i - 1], order[i]) != 0 ? 1 : 0;
            }
        } catch (const Error& error) {
            failure.offer(i, comparisonFailure(error, records, order[i - 1], order[i]));
        }
    });
    return failure.get();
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
    return std::make_shared<Groups>(groupNeighbours(records, sorted, partitions.laneStarts,
                                                    KeyComparator::grouping(records, job), progress));
}

Groups groupNeighbours(const Records& records, const Sorted& sorted, const std::vector<std::size_t>& laneStarts,
                       const KeyComparator& comparator, Progress& progress) {
    Buffer<std::uint8_t> opens(sorted.order.size());
    for (const std::size_t start : laneStarts)
        if (start < opens.size())
            opens[start] = 1;
    if (comparator.fields() && leadsTheSort(*comparator.fields(), sorted)) {
        forBlocks(opens.size(), recordBlock, progress, [&](Range block) {
            std::transform(
                opens.data() + block.begin, opens.data() + block.end, sorted.sharedFields.data() + block.begin,
                opens.data() + block.begin,
                [needed = static_cast<std::uint8_t>(comparator.fields()->parts().size())](
                    std::uint8_t open, std::uint8_t shared) { return open | (shared < needed ? 1 : 0); });
        });
    } else if (comparator.fields()) {
        for (const FieldComparator::Part& part : comparator.fields()->parts()) {
            const Column& column = *part.field->column;
            markChanges(column.ordinals(progress).values, sorted.order, opens, progress);
            if (column.missingFlags())
                markChanges(column.missingFlags(), sorted.order, opens, progress);
        }
    } else if (std::optional<Failure> failure =
                   markWithJava(comparator, records, sorted.order, opens, progress)) {
        return {Buffer<Position>(1), std::vector<std::size_t>(laneStarts.size()), failure};
    }

    Groups groups{.starts = flaggedPositions(opens, progress)};
    for (const std::size_t start : laneStarts)
        groups.laneStarts.push_back(static_cast<std::size_t>(
            std::lower_bound(groups.starts.begin(), groups.starts.end(), start) - groups.starts.begin()));
    return groups;
}

} // namespace shufflescope
