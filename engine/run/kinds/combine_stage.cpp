#include "engine/base/text.h"
#include "engine/run/kinds/stage_traits.h"
#include "engine/run/queries/runs.h"
#include "engine/run/words/neighbours.h"
#include "engine/run/words/run_text.h"

namespace shufflescope {
namespace {

/// A step is one call of the combiner. It runs on each spill, and again on a task's merged spills.
class CombineStage final : public StageTraits {
public:
    using StageTraits::StageTraits;

    const char* id() const override { return isFirst() ? "combine" : "recombine"; }
    QString name() const override { return isFirst() ? Tr::tr("Combine") : Tr::tr("Recombine"); }
    QString caption() const override {
        return isFirst() ? Tr::tr("The combiner has replaced each run's equal keys by what it wrote for them.")
                         : Tr::tr("A map task with three spills or more has run the combiner again.");
    }
    ColumnWidths widths() const override { return {132, 140, 175}; }
    Runs runs() const override { return isFirst() ? Runs::OfSpills : Runs::OfTasks; }
    QStringList summaries(const Run& run) const override {
        const QString made = grouped(run.stage(kind()).size());
        return {fill("%1 → %2", grouped(run.before(kind())->size()), made), made};
    }

    std::size_t steps(const Run& run) const override {
        return run.combinedIn(kind()) ? run.combinedIn(kind())->calls() : 0;
    }
    Selection subjectOf(const Run& run, std::size_t call) const override {
        const CombinedRecords& combined = *run.combinedIn(kind());
        return combined.outputOf(call).empty() ? run.selectionOf(givenTo(run, call))
                                               : run.occupantOf(kind(), combined.outputOf(call).begin);
    }
    std::optional<std::size_t> stepOf(const Run& run, Position position) const override {
        return run.combinedIn(kind())->callWriting(position);
    }
    Range parentsOf(const Run& run, Position position) const override {
        return run.combinedIn(kind())->inputOf(*stepOf(run, position));
    }

    QString narrate(const Run& run, std::size_t call) const override {
        const CombinedRecords& combined = *run.combinedIn(kind());
        const RecordId first = givenTo(run, call);
        const std::size_t task = mapTaskOf(run, first);
        const std::size_t given = combined.inputOf(call).size();
        const std::size_t written = combined.outputOf(call).size();
        if (passesOn(run, first))
            return fill(Tr::tr("Map task %1 has fewer than three spills, so it does not combine %2 again."),
                        task, recordText(run, first));
        if (given == 1)
            return fill(Tr::tr("Map task %1 runs the combiner on %2 alone, and it writes %3."), task,
                        recordText(run, first), writtenText(run, call));
        if (written == 1)
            return fill(
                Tr::tr("Map task %1 combines its %2 records with the key %3 into %4, so one record goes on in "
                       "place of %2."),
                task, grouped(given), keyText(run, first), writtenText(run, call));
        return fill(
            Tr::tr("Map task %1 runs the combiner on its %2 records with the key %3, and it writes %4."), task,
            grouped(given), keyText(run, first), writtenText(run, call));
    }

    QString why(const Run& run, RecordId record) const override {
        const CombinedRecords* combined = run.combinedIn(kind());
        const Selection selection = run.selectionOf(record);
        const std::optional<Position> given =
            combined ? run.positionIn(run.before(kind())->kind, selection) : std::nullopt;
        if (!given)
            return {};
        const std::size_t call = combined->callReading(*given);
        if (passesOn(run, record))
            return Tr::tr("passed on: fewer than three spills");
        return fill(Tr::tr("%1 with this key → %2"),
                    counted(combined->inputOf(call).size(), Tr::tr("1 record"), Tr::tr("%1 records")),
                    writtenText(run, call));
    }

    Question ask(const Run& run, std::size_t call) const override {
        const CombinedRecords& combined = *run.combinedIn(kind());
        const Range given = combined.inputOf(call);
        if (given.size() < 2 || combined.outputOf(call).size() != 1)
            return {};
        QStringList choices{writtenText(run, call), recordText(run, givenTo(run, call)),
                            recordText(run, run.before(kind())->recordAt(given.end - 1))};
        // Adding in what other tasks have for the key is the tempting mistake, and neighbours stand in for it.
        for (std::size_t other = call - std::min<std::size_t>(call, 1);
             other < std::min(combined.calls(), call + 3); ++other)
            choices += writtenText(run, other);
        return shuffledQuestion(fill(Tr::tr("What does the combiner of map task %1 write for the key %2?"),
                                     mapTaskOf(run, givenTo(run, call)), keyText(run, givenTo(run, call))),
                                choices, call);
    }

private:
    bool isFirst() const { return kind() == Stage::Combine; }
    bool passesOn(const Run& run, RecordId record) const {
        return !runsCombiner(run, kind(), mapTaskOf(run, record));
    }
    RecordId givenTo(const Run& run, std::size_t call) const {
        return run.before(kind())->recordAt(run.combinedIn(kind())->inputOf(call).begin);
    }

    QString writtenText(const Run& run, std::size_t call) const {
        const Range written = run.combinedIn(kind())->outputOf(call);
        if (written.empty())
            return Tr::tr("nothing");
        const QString first = recordText(run, run.stage(kind()).recordAt(written.begin));
        return written.size() == 1 ? first : fill(Tr::tr("%1 and %2 more"), first, grouped(written.size() - 1));
    }
};

} // namespace

const StageTraits& combineStage() {
    static const CombineStage traits(Stage::Combine);
    return traits;
}

const StageTraits& recombineStage() {
    static const CombineStage traits(Stage::Recombine);
    return traits;
}

} // namespace shufflescope
