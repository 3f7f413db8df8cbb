#include "engine/findings/true_groups.h"

#include "engine/base/parallel.h"
#include "engine/findings/inspection.h"
#include "engine/stages/merge_sort.h"

#include <algorithm>

namespace shufflescope::findings {
namespace {

constexpr std::size_t mostLeadingFields = 3;
constexpr std::size_t mostKeysSorted = 10'000;

/// A union-find over records, in which every record points at an earlier one or at itself.
class GroupJoiner {
public:
    GroupJoiner(Buffer<RecordId>& parents, const KeyComparator& comparator, Progress& progress)
        : parents_(parents), comparator_(comparator), progress_(progress) {}

    void join(RecordId a, RecordId b) {
        const RecordId rootA = rootOf(a);
        const RecordId rootB = rootOf(b);
        parents_[std::max(rootA, rootB)] = std::min(rootA, rootB);
    }

    void joinEqualNeighbours(std::span<const RecordId> keys) {
        Buffer<bool> equal(keys.size());
        forBlocks(keys.size(), recordBlock / 16, progress_, [&](Range block) {
            KeyComparator compare = comparator_.watching(progress_);
            for (std::size_t i = std::max<std::size_t>(block.begin, 1); i < block.end; ++i)
                equal[i] = compare(keys[i - 1], keys[i]) == 0;
        });
        for (std::size_t i = 1; i < keys.size(); ++i)
            if (equal[i])
                join(keys[i - 1], keys[i]);
    }

    void joinEqualPairs(std::span<const RecordId> keys) {
        KeyComparator compare = comparator_.watching(progress_);
        for (std::size_t a = 0; a < keys.size(); ++a)
            for (std::size_t b = 0; b < a; ++b)
                if (rootOf(keys[a]) != rootOf(keys[b]) && compare(keys[a], keys[b]) == 0)
                    join(keys[a], keys[b]);
    }

    /// A grouping comparator need not be an order, but most are, and the merge sort is safe with any answers.
    void joinInOwnOrder(std::vector<RecordId> keys, const Records& records) {
        if (const auto failure = mergeSort(keys, {0, keys.size()}, records, comparator_, progress_))
            throw failure->error;
        joinEqualNeighbours(keys);
    }

    /// Points every record at its group's leader.
    void flatten() {
        for (RecordId& parent : parents_)
            parent = parents_[parent];
    }

private:
    RecordId rootOf(RecordId record) {
        progress_.throwIfCancelled();
        while (parents_[record] != record)
            record = parents_[record] = parents_[parents_[record]];
        return record;
    }

    Buffer<RecordId>& parents_;
    const KeyComparator& comparator_;
    Progress& progress_;
};

} // namespace

TrueGroups findTrueGroups(Inspection& inspection) {
    Names fields = inspection.fieldsRead(java::Hook::Group);
    const KeyClasses& classes = inspection.classesBy(fields);
    TrueGroups groups{.leaderOf = Buffer<RecordId>(inspection.records.size)};
    std::ranges::copy(classes.leaderOf, groups.leaderOf.begin());
    if (!inspection.groupsByJava())
        return groups;

    const KeyComparator comparator = KeyComparator::grouping(inspection.records, inspection.job);
    GroupJoiner joiner(groups.leaderOf, comparator, inspection.progress);
    joiner.joinEqualPairs(spreadOver(classes.leaders, everyPairKeys));
    groups.complete = classes.leaders.size() <= everyPairKeys;
    if (!groups.complete) {
        // Equal keys are likely to meet in the order of one of their fields, or in the comparator's own.
        for (std::size_t turn = 0; turn < std::min(fields.size(), mostLeadingFields); ++turn) {
            joiner.joinEqualNeighbours(inspection.classesBy(fields).leaders);
            std::ranges::rotate(fields, fields.begin() + 1);
        }
        joiner.joinInOwnOrder(spreadOver(classes.leaders, mostKeysSorted), inspection.records);
        const Trace& trace = inspection.trace;
        for (std::size_t call = 0; trace.reduction && call < trace.groups->count(); ++call) {
            const Range positions = trace.groups->positions(CallId(call));
            for (std::size_t i = positions.begin + 1; i < positions.end; ++i)
                joiner.join(trace.sorted->order[positions.begin], trace.sorted->order[i]);
        }
    }
    joiner.flatten();
    return groups;
}

} // namespace shufflescope::findings
