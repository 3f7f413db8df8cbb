#include "engine/base/text.h"
#include "engine/run/kinds/stage_traits.h"
#include "engine/run/words/neighbours.h"
#include "engine/run/words/run_text.h"

namespace shufflescope {
namespace {

bool opensCall(const Run& run, std::size_t position) {
    return run.calls().starts[run.calls().callAt(Position(position))] == position;
}

class GroupStage final : public StageTraits {
public:
    using StageTraits::StageTraits;

    const char* id() const override { return "group"; }
    QString name() const override { return Tr::tr("Group"); }
    QString caption() const override {
        return Tr::tr("The grouping comparator has cut the sorted records into reduce calls, "
                      "looking only at neighbours.");
    }
    Look look() const override { return Look::Groups; }
    ColumnWidths widths() const override { return {166, 178, 225}; }
    QStringList summaries(const Run& run) const override {
        return countAndNumber(run.calls().count(), Tr::tr("1 group"), Tr::tr("%1 groups"));
    }

    QString narrate(const Run& run, std::size_t position) const override {
        const StageView& stage = run.stage(kind());
        const QString key = keyText(run, stage.recordAt(position));
        if (startsLane(run, position))
            return fill(Tr::tr("%1 is the first key of reducer %2, so it opens a reduce call."), key,
                        stage.laneAt(position));
        return fill(opensCall(run, position)
                        ? Tr::tr("%1 opens a new reduce call. Against its neighbour %2, %3.")
                        : Tr::tr("%1 joins the same reduce call. Against its neighbour %2, %3."),
                    key, keyText(run, stage.recordAt(position - 1)), groupReason(run, kind(), position));
    }

    QString why(const Run& run, RecordId record) const override {
        const std::optional<Position> position = run.positionIn(kind(), run.selectionOf(record));
        if (!position)
            return {};
        if (startsLane(run, *position))
            return fill(Tr::tr("first in reducer %1: opens a call"), run.stage(kind()).laneAt(*position));
        return fill(opensCall(run, *position) ? Tr::tr("opens a call: %1") : Tr::tr("joins the call: %1"),
                    groupReason(run, kind(), *position));
    }

    Question ask(const Run& run, std::size_t position) const override {
        if (startsLane(run, position))
            return {};
        const StageView& stage = run.stage(kind());
        return {fill(Tr::tr("%1 follows %2. Does it open a new reduce call?"),
                     keyText(run, stage.recordAt(position)), keyText(run, stage.recordAt(position - 1))),
                {Tr::tr("a new call"), Tr::tr("the same call")},
                opensCall(run, position) ? 0 : 1};
    }

private:
    bool startsLane(const Run& run, std::size_t position) const {
        const StageView& stage = run.stage(kind());
        return stage.lane(stage.laneAt(position)).begin == position;
    }
};

} // namespace

const StageTraits& groupStage() {
    static const GroupStage traits(Stage::Group);
    return traits;
}

} // namespace shufflescope
