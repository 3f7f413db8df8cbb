#include "engine/findings/key_classes.h"

#include "engine/base/parallel.h"
#include "engine/data/packed_key.h"

#include <algorithm>

namespace shufflescope::findings {

KeyClasses classify(const Records& records, const Names& fields, Progress& progress) {
    PackedKey key;
    for (const std::string& name : fields)
        key.addField(*records.field(name).column, false, progress);
    const Buffer<RecordId> order = key.sort(records.size, progress).records;

    Buffer<bool> opens(records.size);
    for (const std::string& name : fields) {
        const Column& column = *records.field(name).column;
        const std::int64_t* ordinals = column.ordinals(progress).values;
        forBlocks(records.size, recordBlock, progress, [&](Range block) {
            for (std::size_t i = std::max<std::size_t>(block.begin, 1); i < block.end; ++i) {
                const bool missing = column.isMissing(order[i]);
                opens[i] |= missing != column.isMissing(order[i - 1]) ||
                            (!missing && ordinals[order[i]] != ordinals[order[i - 1]]);
            }
        });
    }

    KeyClasses classes{.leaderOf = Buffer<RecordId>(records.size)};
    for (std::size_t i = 0; i < records.size; ++i) {
        progress.throwIfCancelled();
        if (i == 0 || opens[i])
            classes.leaders.push_back(order[i]);
        classes.leaderOf[order[i]] = classes.leaders.back();
    }
    classes.leadersById.reserve(classes.leaders.size());
    for (std::size_t i = 0; i < records.size; ++i)
        if (classes.leaderOf[i] == i)
            classes.leadersById.emplace_back(i);
    return classes;
}

std::vector<RecordId> spreadOver(std::span<const RecordId> records, std::size_t most) {
    std::vector<RecordId> chosen(std::min(most, records.size()));
    for (std::size_t i = 0; i < chosen.size(); ++i)
        chosen[i] = records[i * records.size() / chosen.size()];
    return chosen;
}

bool isSubset(const Names& some, const Names& all) {
    return std::ranges::all_of(some, [&](const std::string& name) { return contains(all, name); });
}

} // namespace shufflescope::findings
