#include "engine/stages/merge.h"

#include "engine/base/parallel.h"
#include "engine/stages/merge_sort.h"
#include "engine/stages/runs.h"

namespace shufflescope {
namespace {

bool runsAreSorted(const Combined& combined, const KeyComparator& comparator, Progress& progress) {
    std::atomic<bool> sorted = true;
    forBlocks(combined.records->size, recordBlock, progress, [&](Range block) {
        KeyComparator compare = comparator.watching(progress);
        for (std::size_t i = std::max<std::size_t>(block.begin, 1); i < block.end && sorted; ++i)
            if (compare(RecordId(i - 1), RecordId(i)) > 0 && !std::ranges::binary_search(combined.runStarts, i))
                sorted = false;
    });
    return sorted;
}

/// Takes the least of the runs' next records until none is left. Of equal ones, the earliest run's goes first.
void mergeByHeads(std::vector<Range> runs, KeyComparator& compare, RecordId* out, Progress& progress) {
    // A tournament, because a library heap must not be given a comparator that may contradict itself.
    const std::size_t leaves = std::bit_ceil(runs.size());
    runs.resize(leaves);
    std::vector<std::size_t> winners(2 * leaves);
    const auto play = [&](std::size_t node) {
        const std::size_t left = winners[2 * node];
        const std::size_t right = winners[2 * node + 1];
        const bool rightWins =
            runs[left].empty() ||
            (!runs[right].empty() && compare(RecordId(runs[left].begin), RecordId(runs[right].begin)) > 0);
        winners[node] = rightWins ? right : left;
    };
    for (std::size_t run = 0; run < leaves; ++run)
        winners[leaves + run] = run;
    for (std::size_t node = leaves - 1; node > 0; --node)
        play(node);
    while (!runs[winners[1]].empty()) {
        progress.throwIfCancelled();
        const std::size_t run = winners[1];
        *out++ = RecordId(runs[run].begin++);
        for (std::size_t node = (leaves + run) / 2; node > 0; node /= 2)
            play(node);
    }
}

enum class Within { Reducer, TaskAndReducer };

SortedPtr mergeUnsorted(const Combined& combined, Within within, const Job& job, KeyComparator compare,
                        Progress& progress) {
    const std::vector<std::size_t>& starts = combined.runStarts;
    std::map<std::pair<std::size_t, std::size_t>, std::vector<Range>> runsOf;
    for (const std::size_t task : fetchOrderOf(combined.taskStarts.size() - 1, job.shuffle))
        for (auto start = std::ranges::lower_bound(starts, combined.taskStarts[task]);
             *start < combined.taskStarts[task + 1]; ++start)
            runsOf[{within == Within::Reducer ? 0 : task, combined.partitions->of(RecordId(*start))}].push_back(
                {start[0], start[1]});
    auto merged = std::make_shared<Sorted>(Sorted{.order = Buffer<RecordId>(combined.records->size)});
    RecordId* out = merged->order.data();
    for (const auto& [destination, runs] : runsOf) {
        mergeByHeads(runs, compare, out, progress);
        for (const Range run : runs)
            out += run.size();
    }
    return merged;
}

SortedPtr merge(const Combined& combined, Within within, const Job& job, Progress& progress) {
    const KeyComparator comparator = KeyComparator::sorting(*combined.records, job);
    try {
        if (job.combine.isJava() && !runsAreSorted(combined, comparator, progress))
            return mergeUnsorted(combined, within, job, comparator.watching(progress), progress);
    } catch (const Error& error) {
        return std::make_shared<Sorted>(
            Sorted{.failure = Failure{error, combined.records->rowOf(RecordId(0))}});
    }
    // Merging sorted runs is a stable sort of them, which is faster.
    SortedPtr sorted = sortRecords(*combined.records, *combined.partitions, combined.taskStarts, job, progress);
    if (within == Within::Reducer || sorted->failure)
        return sorted;
    return std::make_shared<Sorted>(
        Sorted{.order = gatherByRange(sorted->order, combined.taskStarts, progress)});
}

} // namespace

SortedPtr mergeRuns(const Combined& combined, const Job& job, Progress& progress) {
    // A task's spills are merged before its run is fetched. Merging them all at once gives the same order.
    return merge(combined, Within::Reducer, job, progress);
}

SortedPtr mergeSpills(const Combined& combined, const Job& job, Progress& progress) {
    return merge(combined, Within::TaskAndReducer, job, progress);
}

} // namespace shufflescope
