#include "engine/run/kinds/stage_traits.h"

#include "engine/base/text.h"

namespace shufflescope {

// Each is defined in the file of its name, beside this one.
const StageTraits& inputStage();
const StageTraits& mapStage();
const StageTraits& partitionStage();
const StageTraits& sortStage();
const StageTraits& combineStage();
const StageTraits& spillMergeStage();
const StageTraits& recombineStage();
const StageTraits& copyStage();
const StageTraits& mergeStage();
const StageTraits& groupStage();
const StageTraits& reduceStage();

const StageTraits& traitsOf(Stage kind) {
    switch (kind) {
    case Stage::Input: return inputStage();
    case Stage::Map: return mapStage();
    case Stage::Partition: return partitionStage();
    case Stage::Sort: return sortStage();
    case Stage::Combine: return combineStage();
    case Stage::SpillMerge: return spillMergeStage();
    case Stage::Recombine: return recombineStage();
    case Stage::Copy: return copyStage();
    case Stage::Merge: return mergeStage();
    case Stage::Group: return groupStage();
    case Stage::Reduce: return reduceStage();
    }
    Q_UNREACHABLE();
}

std::optional<Stage> stageWithId(std::string_view id) {
    for (const Stage kind : allStages)
        if (equalsIgnoringCase(traitsOf(kind).id(), id))
            return kind;
    return std::nullopt;
}

QStringList StageTraits::countAndNumber(std::size_t count, const QString& one, const QString& many) {
    return {counted(count, one, many), grouped(count)};
}

QStringList StageTraits::summaries(const Run& run) const {
    return countAndNumber(run.stage(kind_).size(), Tr::tr("1 record"), Tr::tr("%1 records"));
}

Range StageTraits::parentsOf(const Run& run, Position position) const {
    const std::optional<Position> before = run.before(kind_)->positionOf(run.stage(kind_).recordAt(position));
    return before ? Range{*before, *before + 1} : Range();
}

} // namespace shufflescope
