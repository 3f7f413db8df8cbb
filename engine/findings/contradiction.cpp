#include "engine/findings/contradiction.h"

#include "engine/base/parallel.h"
#include "engine/findings/comparator_laws.h"
#include "engine/run/model/field_comparator.h"

#include <algorithm>

namespace shufflescope::findings {
namespace {

using Keys = std::vector<RecordId>;

constexpr std::size_t keyBlock = recordBlock / 8;
constexpr std::size_t mostAnchorFields = 3;

Keys contradictionAmongAll(const Inspection& inspection, Comparator comparator, const Keys& keys) {
    const ComparatorLaws laws(comparator);
    const std::size_t count = keys.size();
    std::vector<KeyPair> pairs;
    for (const RecordId key : keys)
        pairs.push_back({key, key});
    const CallResults selves = inspection.logic.tryCompare(comparator, pairs, inspection.progress);
    for (std::size_t a = 0; a < count; ++a)
        if (!laws.reflexive(laws.sign(selves.at(a))))
            return {keys[a]};

    std::vector<int> signs(count * count);
    // A batch for each key, so that a fault ends the search early.
    for (std::size_t a = 0; a < count; ++a) {
        pairs.clear();
        for (std::size_t b = a + 1; b < count; ++b)
            pairs.insert(pairs.end(), {{keys[a], keys[b]}, {keys[b], keys[a]}});
        const CallResults answers = inspection.logic.tryCompare(comparator, pairs, inspection.progress);
        for (std::size_t b = a + 1, next = 0; b < count; ++b, next += 2) {
            signs[a * count + b] = laws.sign(answers.at(next));
            if (!laws.symmetric(signs[a * count + b], laws.sign(answers.at(next + 1))))
                return {keys[a], keys[b]};
        }
    }
    for (std::size_t a = 0; a < count; ++a)
        for (std::size_t b = a + 1; b < count; ++b)
            for (std::size_t c = b + 1; c < count; ++c)
                if (!laws.transitive(signs[a * count + b], signs[b * count + c], signs[a * count + c]))
                    return {keys[a], keys[b], keys[c]};
    return {};
}

/// Keys from all over, and the extremes of each field, where arithmetic overflows.
Keys sampleKeys(const Inspection& inspection, const Names& fields, const Keys& keys) {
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

/// Searches a block of keys that are in the order of their fields. Each key is compared with itself, with the
/// one before it, and with some anchors. One anchor for each number of leading fields is the first key that
/// shares them, where a difference may have grown until it overflows. The last is the first of a chain of
/// "equal" keys, where small differences add up.
class BlockSearch {
public:
    BlockSearch(const Inspection& inspection, Comparator comparator, const Keys& keys, Range block)
        : inspection_(inspection), comparator_(comparator), laws_(comparator), keys_(keys),
          block_{std::max<std::size_t>(block.begin, 1), block.end} {
        std::vector<KeyPair> pairs;
        pairs.reserve(pairsPerKey * block_.size());
        for (std::size_t i = block_.begin; i < block_.end; ++i)
            pairs.insert(pairs.end(), {{keys[i], keys[i]}, {keys[i - 1], keys[i]}, {keys[i], keys[i - 1]}});
        neighbours_ = inspection.logic.tryCompare(comparator, pairs, inspection.progress);
    }

    Keys find(const FieldComparator& byFields) const {
        const std::size_t answeredEnd = block_.begin + neighbours_.results.size() / pairsPerKey;
        std::size_t soundEnd = block_.begin;
        while (soundEnd < answeredEnd && amongNeighbours(soundEnd).empty())
            ++soundEnd;
        if (Keys found = withAnchors(byFields, soundEnd); !found.empty())
            return found;
        return soundEnd == block_.end ? Keys() : amongNeighbours(soundEnd);
    }

private:
    static constexpr std::size_t pairsPerKey = 3;

    int neighbourSign(std::size_t at, std::size_t pair) const {
        return laws_.sign(neighbours_.at((at - block_.begin) * pairsPerKey + pair));
    }
    /// The sign of compare(the key before, the key).
    int stepTo(std::size_t at) const { return neighbourSign(at, 1); }

    Keys amongNeighbours(std::size_t at) const {
        if (!laws_.reflexive(neighbourSign(at, 0)))
            return {keys_[at]};
        if (!laws_.symmetric(stepTo(at), neighbourSign(at, 2)))
            return {keys_[at - 1], keys_[at]};
        return {};
    }

    Keys withAnchors(const FieldComparator& byFields, std::size_t end) const {
        struct Probe {
            std::size_t depth;
            std::size_t anchor;
            std::size_t at;
        };
        const std::size_t before = block_.begin - 1;
        const std::size_t depths = std::min(byFields.parts().size(), mostAnchorFields);
        std::vector<std::size_t> anchors(depths + 1, before);
        std::vector<KeyPair> pairs;
        for (std::size_t depth = 0; depth < depths; ++depth) {
            anchors[depth] = firstWhere({0, before}, [&](std::size_t i) {
                return byFields.decide(keys_[i], keys_[before]).decidedBy >= depth;
            });
            pairs.push_back({keys_[anchors[depth]], keys_[before]});
        }
        std::vector<Probe> probes;
        for (std::size_t at = block_.begin; at < end; ++at) {
            const std::size_t shared = byFields.decide(keys_[at - 1], keys_[at]).decidedBy;
            for (std::size_t depth = 0; depth <= depths; ++depth) {
                if (depth == depths ? stepTo(at) != 0 : shared < depth) {
                    anchors[depth] = at;
                } else if (anchors[depth] != at - 1) {
                    probes.push_back({depth, anchors[depth], at});
                    pairs.push_back({keys_[anchors[depth]], keys_[at]});
                }
            }
        }

        const CallResults answers = inspection_.logic.tryCompare(comparator_, pairs, inspection_.progress);
        std::vector<int> latestSign(depths + 1); // Of each anchor against the last key compared with it.
        std::size_t next = 0;
        for (; next < depths; ++next)
            latestSign[next] = laws_.sign(answers.at(next));
        for (const auto& [depth, anchor, at] : probes) {
            const bool followsAnchor = anchor + 2 == at && at > block_.begin;
            const int toPrevious = followsAnchor ? stepTo(at - 1) : latestSign[depth];
            latestSign[depth] = laws_.sign(answers.at(next++));
            if (!laws_.transitive(toPrevious, stepTo(at), latestSign[depth]))
                return {keys_[anchor], keys_[at - 1], keys_[at]};
        }
        return {};
    }

    const Inspection& inspection_;
    Comparator comparator_;
    ComparatorLaws laws_;
    const Keys& keys_;
    Range block_;
    CallResults neighbours_;
};

} // namespace

std::vector<RecordId> findContradiction(Inspection& inspection, Comparator comparator) {
    const Names& fields = inspection.fieldsOf(comparator);
    const Keys& keys = inspection.classesBy(fields).leaders;
    Progress& progress = inspection.progress;
    const bool few = keys.size() <= everyPairKeys;
    Keys found =
        contradictionAmongAll(inspection, comparator, few ? keys : sampleKeys(inspection, fields, keys));
    if (few || !found.empty())
        return found;

    const FieldComparator byFields(inspection.records, fields);
    std::vector<Keys> ofBlock(blockCount(keys.size(), keyBlock));
    forBlocks(keys.size(), keyBlock, progress, [&](Range block) {
        ofBlock[block.begin / keyBlock] = BlockSearch(inspection, comparator, keys, block).find(byFields);
    });
    const auto first = std::ranges::find_if_not(ofBlock, &Keys::empty);
    // Three keys that fail transitivity may hold a shorter proof.
    return first == ofBlock.end() ? Keys() : contradictionAmongAll(inspection, comparator, *first);
}

} // namespace shufflescope::findings
