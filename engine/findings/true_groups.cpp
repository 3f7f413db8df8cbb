#include "engine/findings/true_groups.h"

#include "engine/base/text.h"
#include "engine/findings/inspection.h"

#include <algorithm>

namespace shufflescope::findings {
namespace {

constexpr std::size_t mostLeadingFields = 3;
constexpr std::size_t mostKeysSorted = 1'000'000;

/// A union-find over records, in which every record points at an earlier one or at itself.
class GroupJoiner {
public:
    GroupJoiner(Buffer<RecordId>& parents, const Logic& logic, Progress& progress)
        : parents_(parents), logic_(logic), progress_(progress) {}

    void join(RecordId a, RecordId b) {
        const RecordId rootA = rootOf(a);
        const RecordId rootB = rootOf(b);
        parents_[std::max(rootA, rootB)] = std::min(rootA, rootB);
    }

    void joinEqualNeighbours(std::span<const RecordId> keys) {
        std::vector<KeyPair> pairs;
        pairs.reserve(keys.size());
        for (std::size_t i = 1; i < keys.size(); ++i)
            pairs.push_back({keys[i - 1], keys[i]});
        joinEqual(pairs);
    }

    /// The comparator is consistent on these keys, so one key of each group so far can stand for the group.
    void joinEqualPairs(std::span<const RecordId> keys) {
        std::vector<KeyPair> pairs; // The next key, and the first key of each group.
        for (const RecordId key : keys) {
            for (KeyPair& pair : pairs)
                pair.a = key;
            if (!joinEqual(pairs))
                pairs.push_back({key, key});
        }
    }

    /// A grouping comparator need not be an order, but most are, and sorting is safe with any answers.
    void joinInOwnOrder(std::vector<RecordId> keys) {
        joinEqualNeighbours(logic_.sort(Comparator::Grouping, std::move(keys), progress_));
    }

    /// A comparator that says only "equal or not" has no order, and often ignores case or punctuation.
    void joinSimilarTexts(const Column& column, std::span<const RecordId> keys) {
        std::vector<std::pair<std::string, RecordId>> texts;
        texts.reserve(keys.size());
        for (const RecordId key : keys)
            texts.emplace_back(looseName(toString(column.at(key))), key);
        std::ranges::stable_sort(texts, {}, &std::pair<std::string, RecordId>::first);
        std::vector<KeyPair> pairs;
        for (std::size_t i = 1; i < texts.size(); ++i)
            if (texts[i - 1].first == texts[i].first)
                pairs.push_back({texts[i - 1].second, texts[i].second});
        joinEqual(pairs);
    }

    /// Points every record at its group's leader.
    void flatten() {
        for (RecordId& parent : parents_)
            parent = parents_[parent];
    }

private:
    /// Returns whether any pair was equal.
    bool joinEqual(std::span<const KeyPair> pairs) {
        const std::vector<std::int32_t> results = logic_.compare(Comparator::Grouping, pairs, progress_);
        bool joined = false;
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            if (results[i] == 0) {
                join(pairs[i].a, pairs[i].b);
                joined = true;
            }
        }
        return joined;
    }

    RecordId rootOf(RecordId record) {
        progress_.throwIfCancelled();
        while (parents_[record] != record)
            record = parents_[record] = parents_[parents_[record]];
        return record;
    }

    Buffer<RecordId>& parents_;
    const Logic& logic_;
    Progress& progress_;
};

} // namespace

TrueGroups findTrueGroups(Inspection& inspection) {
    Names fields = inspection.facts.groupingFields;
    const KeyClasses& classes = inspection.classesBy(fields);
    TrueGroups groups{.leaderOf = Buffer<RecordId>(inspection.records.size)};
    std::ranges::copy(classes.leaderOf, groups.leaderOf.begin());
    if (!inspection.isCode(Stage::Group))
        return groups;

    GroupJoiner joiner(groups.leaderOf, inspection.logic, inspection.progress);
    joiner.joinEqualPairs(spreadOver(classes.leaders, everyPairKeys));
    groups.complete = classes.leaders.size() <= everyPairKeys;
    if (!groups.complete) {
        // Equal keys are likely to meet in the order of one of their fields, or in the comparator's own.
        for (std::size_t turn = 0; turn < std::min(fields.size(), mostLeadingFields); ++turn) {
            joiner.joinEqualNeighbours(inspection.classesBy(fields).leaders);
            std::ranges::rotate(fields, fields.begin() + 1);
        }
        const std::vector<RecordId> keys = spreadOver(classes.leaders, mostKeysSorted);
        joiner.joinInOwnOrder(keys);
        if (const Field& leading = inspection.records.field(inspection.facts.groupingFields.front());
            leading.type == Type::Text)
            joiner.joinSimilarTexts(*leading.column, keys);
        const Run& run = inspection.run;
        // Keys that would be neighbours on one reducer.
        if (inspection.hasGrouping() && inspection.isCode(Stage::Sort) && run.stage(Stage::Group).reached())
            joiner.joinEqualNeighbours(inspection.logic.sort(Comparator::Sort, keys, inspection.progress));
        for (std::size_t call = 0; run.stage(Stage::Reduce).reached() && call < run.calls().count(); ++call) {
            const Range positions = run.calls().positions(CallId(call));
            for (std::size_t i = positions.begin + 1; i < positions.end; ++i)
                joiner.join(inspection.sorted[positions.begin], inspection.sorted[i]);
        }
    }
    joiner.flatten();
    return groups;
}

} // namespace shufflescope::findings
