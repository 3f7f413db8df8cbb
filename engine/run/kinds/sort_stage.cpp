#include "engine/base/text.h"
#include "engine/run/kinds/stage_traits.h"
#include "engine/run/queries/runs.h"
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
        return Tr::tr("Each map task has sorted its records for each reducer, by the sort comparator.");
    }
    Runs runs() const override { return Runs::OfSpills; }

    QString narrate(const Run& run, std::size_t position) const override {
        const QString sentence = narrateWithinRun(run, position);
        if (!run.has(Stage::Merge))
            return sentence;
        return fill(Tr::tr("In %1, %2"), runOwnerText(run, kind(), run.stage(kind()).recordAt(position)),
                    sentence);
    }

    QString why(const Run& run, RecordId record) const override {
        const std::optional<Position> position = run.positionIn(kind(), run.selectionOf(record));
        if (!position)
            return {};
        const Range sorted = runAround(run, kind(), *position);
        return sorted.size() == 1 ? Tr::tr("alone in its partition")
                                  : placeAmongSorted(run, kind(), sorted, *position);
    }

    Question ask(const Run& run, std::size_t position) const override {
        const RecordId record = run.stage(kind()).recordAt(position);
        const Range sorted = runAround(run, kind(), position);
        QString prompt = fill(position == sorted.begin ? Tr::tr("Which key sorts first for reducer %1?")
                                                       : Tr::tr("Which key sorts next for reducer %1?"),
                              std::size_t{run.reducerOf(record)});
        if (run.has(Stage::Merge))
            prompt = fill(Tr::tr("In %1: %2"), runOwnerText(run, kind(), record), prompt);
        return shuffledQuestion(prompt, nextKeys(run, kind(), {position, sorted.end}), position);
    }

private:
    QString narrateWithinRun(const Run& run, std::size_t position) const {
        const StageView& stage = run.stage(kind());
        const std::size_t reducer = run.reducerOf(stage.recordAt(position));
        const Range sorted = runAround(run, kind(), position);
        const auto keyAt = [&](std::size_t at) { return keyText(run, stage.recordAt(at)); };
        if (sorted.size() == 1)
            return fill(Tr::tr("%1 is the only key for reducer %2, so there is nothing to compare."),
                        keyAt(position), reducer);
        if (position == sorted.begin)
            return fill(Tr::tr("%1 sorts first for reducer %2, before %3: %4."), keyAt(position), reducer,
                        keyAt(position + 1), sortReason(run, kind(), position + 1));
        return fill(Tr::tr("%1 sorts after %2: %3."), keyAt(position), keyAt(position - 1),
                    sortReason(run, kind(), position));
    }
};

} // namespace

const StageTraits& sortStage() {
    static const SortStage traits(Stage::Sort);
    return traits;
}

} // namespace shufflescope
