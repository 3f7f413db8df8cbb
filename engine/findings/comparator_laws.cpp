#include "engine/findings/comparator_laws.h"

#include "engine/base/parallel.h"

#include <algorithm>

namespace shufflescope::findings {
namespace {

using Keys = std::vector<RecordId>;

constexpr std::size_t keyBlock = recordBlock / 8;
constexpr std::size_t mostAnchorFields = 3;

/// A comparator's answers cut down to what Hadoop reads of them, and the laws that they must obey.
class Laws {
public:
    Laws(const Inspection& inspection, java::Hook hook)
        : ordered_(hook == java::Hook::Sort),
          compare_(
              (ordered_ ? KeyComparator::sorting : KeyComparator::grouping)(inspection.records, inspection.job)
                  .watching(inspection.progress)) {}

    int sign(RecordId a, RecordId b) {
        const std::int32_t result = compare_(a, b);
        return result == 0 ? 0 : result < 0 && ordered_ ? -1 : 1;
    }
    bool symmetric(int ab, int ba) const { return ab == (ordered_ ? -ba : ba); }
    bool transitive(int ab, int bc, int ac) const {
        if (ab == 0 || bc == 0)
            return ac == ab + bc;
        return !ordered_ || ab != bc || ac == ab;
    }

private:
    bool ordered_;
    KeyComparator compare_;
};

Keys contradictionAmongAll(const Keys& keys, Laws laws, const Progress& progress) {
    for (const RecordId key : keys)
        if (laws.sign(key, key) != 0)
            return {key};
    const std::size_t count = keys.size();
    std::vector<std::vector<int>> signs(count, std::vector<int>(count));
    for (std::size_t a = 0; a < count; ++a) {
        progress.throwIfCancelled();
        for (std::size_t b = a + 1; b < count; ++b) {
            signs[a][b] = laws.sign(keys[a], keys[b]);
            if (!laws.symmetric(signs[a][b], laws.sign(keys[b], keys[a])))
                return {keys[a], keys[b]};
        }
    }
    for (std::size_t a = 0; a < count; ++a)
        for (std::size_t b = a + 1; b < count; ++b)
            for (std::size_t c = b + 1; c < count; ++c)
                if (!laws.transitive(signs[a][b], signs[b][c], signs[a][c]))
                    return {keys[a], keys[b], keys[c]};
    return {};
}

/// Keys from all over, and the extremes of each field, where arithmetic overflows.
Keys tellingKeys(const Inspection& inspection, const Names& fields, const Keys& keys) {
    Keys chosen = spreadOver(keys, everyPairKeys);
    for (std::size_t i = 0; i < std::min(fields.size(), mostAnchorFields); ++i) {
        const Column& column = *inspection.records.field(fields[i]).column;
        const Ordinals& ordinals = column.ordinals(inspection.progress);
        for (const std::int64_t extreme : {ordinals.min, ordinals.max}) {
            const std::int64_t* found = std::find(ordinals.values, ordinals.values + column.size(), extreme);
            if (found != ordinals.values + column.size())
                chosen.emplace_back(found - ordinals.values);
        }
    }
    return chosen;
}

/// Walks keys that are in the order of their fields. Each is held against itself, the one before it, and some
/// anchors: the first key with the same leading fields, where a difference has grown until it overflows, and
/// the first of a chain of "equal" keys, where small differences add up.
Keys contradictionAlong(const Keys& keys, Range block, const FieldComparator& byFields, Laws laws) {
    struct Anchor {
        std::size_t at = 0;
        int toPrevious = 0;
    };
    const std::size_t first = std::max<std::size_t>(block.begin, 1);
    const std::size_t depths = std::min(byFields.parts().size(), mostAnchorFields);
    std::vector<Anchor> anchors;
    for (std::size_t depth = 0; depth < depths; ++depth) {
        const std::size_t at = firstWhere({0, first - 1}, [&](std::size_t i) {
            return byFields.decide(keys[i], keys[first - 1]).decidedBy >= depth;
        });
        anchors.push_back({at, laws.sign(keys[at], keys[first - 1])});
    }
    anchors.push_back({first - 1, 0});

    for (std::size_t i = first; i < block.end; ++i) {
        const RecordId previous = keys[i - 1];
        const RecordId key = keys[i];
        if (laws.sign(key, key) != 0)
            return {key};
        const int step = laws.sign(previous, key);
        if (!laws.symmetric(step, laws.sign(key, previous)))
            return {previous, key};
        const std::size_t shared = byFields.decide(previous, key).decidedBy;
        for (std::size_t depth = 0; depth <= depths; ++depth) {
            Anchor& anchor = anchors[depth];
            if (depth == depths ? step != 0 : shared < depth) {
                anchor = {i, 0};
                continue;
            }
            const int reach = anchor.at == i - 1 ? step : laws.sign(keys[anchor.at], key);
            if (anchor.at != i - 1 && !laws.transitive(anchor.toPrevious, step, reach))
                return {keys[anchor.at], previous, key};
            anchor.toPrevious = reach;
        }
    }
    return {};
}

} // namespace

std::vector<RecordId> findContradiction(Inspection& inspection, java::Hook hook) {
    const Names fields = inspection.fieldsRead(hook);
    const Keys& keys = inspection.classesBy(fields).leaders;
    Progress& progress = inspection.progress;
    const bool few = keys.size() <= everyPairKeys;
    Keys found = contradictionAmongAll(few ? keys : tellingKeys(inspection, fields, keys),
                                       Laws(inspection, hook), progress);
    if (few || !found.empty())
        return found;

    const FieldComparator byFields(inspection.records, fields);
    std::vector<Keys> ofBlock(blockCount(keys.size(), keyBlock));
    forBlocks(keys.size(), keyBlock, progress, [&](Range block) {
        ofBlock[block.begin / keyBlock] = contradictionAlong(keys, block, byFields, Laws(inspection, hook));
    });
    const auto first = std::ranges::find_if_not(ofBlock, &Keys::empty);
    // Three keys that fail transitivity may hold a shorter proof.
    return first == ofBlock.end() ? Keys() : contradictionAmongAll(*first, Laws(inspection, hook), progress);
}

} // namespace shufflescope::findings
