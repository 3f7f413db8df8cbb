#include "engine/base/text.h"
#include "engine/run/kinds/stage_traits.h"
#include "engine/run/queries/runs.h"
#include "engine/run/words/neighbours.h"
#include "engine/run/words/run_text.h"

namespace shufflescope {
namespace {

/// Sorted runs become one: a map task's spills for each reducer, and then a reducer's runs from each task.
class MergeStage final : public StageTraits {
public:
    using StageTraits::StageTraits;

    const char* id() const override { return ofSpills() ? "spill-merge" : "merge"; }
    QString name() const override { return ofSpills() ? Tr::tr("Spills") : Tr::tr("Merge"); }
    QString caption() const override {
        return ofSpills() ? Tr::tr("Each map task has merged its spills into one sorted run for each reducer.")
                          : Tr::tr("Each reducer has merged its sorted runs. It sorts nothing itself.");
    }
    Runs runs() const override { return ofSpills() ? Runs::OfTasks : Runs::None; }

    QString narrate(const Run& run, std::size_t position) const override {
        const StageView& stage = run.stage(kind());
        const RecordId record = stage.recordAt(position);
        const QString taken =
            ofSpills()
                ? fill(Tr::tr("Map task %1 merges its spills for reducer %2, and takes %3 from spill %4."),
                       mapTaskOf(run, record), std::size_t{run.reducerOf(record)}, recordText(run, record),
                       spillOf(run, record))
                : fill(Tr::tr("Reducer %1 takes the least key at the front of its runs: %2, from map task %3."),
                       std::size_t{run.reducerOf(record)}, recordText(run, record), mapTaskOf(run, record));
        if (position == runAround(run, kind(), position).begin)
            return taken;
        const RecordId previous = stage.recordAt(position - 1);
        if (mapTaskOf(run, previous) != mapTaskOf(run, record) && tiesWithPrevious(run, stage, position))
            return fill(Tr::tr("%1 It ties with the one from map task %2, and Hadoop may take either first."),
                        taken, mapTaskOf(run, previous));
        return taken;
    }

    QString why(const Run& run, RecordId record) const override {
        const std::optional<Position> position = run.positionIn(kind(), run.selectionOf(record));
        if (!position)
            return {};
        const Range merged = runAround(run, kind(), *position);
        return merged.size() == 1 ? Tr::tr("nothing to merge it with")
                                  : placeAmongSorted(run, kind(), merged, *position);
    }

    Question ask(const Run& run, std::size_t position) const override {
        const std::size_t reducer = run.reducerOf(run.stage(kind()).recordAt(position));
        return shuffledQuestion(fill(Tr::tr("Which key does the merge for reducer %1 take next?"), reducer),
                                nextKeys(run, kind(), {position, runAround(run, kind(), position).end}),
                                position);
    }

private:
    bool ofSpills() const { return kind() == Stage::SpillMerge; }
};

} // namespace

const StageTraits& spillMergeStage() {
    static const MergeStage traits(Stage::SpillMerge);
    return traits;
}

const StageTraits& mergeStage() {
    static const MergeStage traits(Stage::Merge);
    return traits;
}

} // namespace shufflescope
