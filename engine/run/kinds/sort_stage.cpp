#include "engine/base/text.h"
#include "engine/run/kinds/stage_traits.h"
#include "engine/run/words/neighbours.h"
#include "engine/run/words/run_text.h"

namespace shufflescope {
namespace {

class SortStage final : public StageTraits {
public:
    using StageTraits::StageTraits;

    const char* id() const override { return "sort"; }
    QString name() const override { return Tr::tr("Sort"); }
    QString caption() const override {
        return Tr::tr("Each reducer's records are in the order of the sort comparator.");
    }

    QString narrate(const Run& run, std::size_t position) const override {
        const StageView& stage = run.stage(kind());
        const std::size_t reducer = stage.laneAt(position);
        const Range lane = stage.lane(reducer);
        const auto keyAt = [&](std::size_t at) { return keyText(run, stage.recordAt(at)); };
        if (lane.size() == 1)
            return fill(Tr::tr("%1 is the only key of reducer %2, so there is nothing to compare."),
                        keyAt(position), reducer);
        if (position == lane.begin)
            return fill(Tr::tr("%1 sorts first in reducer %2, before %3: %4."), keyAt(position), reducer,
                        keyAt(position + 1), sortReason(run, kind(), position + 1));
        return fill(Tr::tr("%1 sorts after %2: %3."), keyAt(position), keyAt(position - 1),
                    sortReason(run, kind(), position));
    }

    QString why(const Run& run, RecordId record) const override {
        const StageView& stage = run.stage(kind());
        const std::optional<Position> position = stage.positionOf(record);
        if (!position)
            return {};
        const Range lane = stage.lane(stage.laneAt(*position));
        return lane.size() == 1 ? Tr::tr("alone in its reducer")
                                : placeAmongSorted(run, kind(), lane, *position);
    }

    Question ask(const Run& run, std::size_t position) const override {
        const StageView& stage = run.stage(kind());
        const std::size_t reducer = stage.laneAt(position);
        const Range lane = stage.lane(reducer);
        return shuffledQuestion(fill(position == lane.begin ? Tr::tr("Which key sorts first in reducer %1?")
                                                            : Tr::tr("Which key sorts next in reducer %1?"),
                                     reducer),
                                nextKeys(run, kind(), {position, lane.end}), position);
    }
};

} // namespace

const StageTraits& sortStage() {
    static const SortStage traits(Stage::Sort);
    return traits;
}

} // namespace shufflescope
