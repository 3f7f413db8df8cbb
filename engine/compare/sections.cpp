#include "engine/compare/sections.h"

#include "engine/base/text.h"
#include "engine/compare/line_changes.h"
#include "engine/compare/matching.h"
#include "engine/run/queries/calls.h"
#include "engine/run/words/run_text.h"

#include <algorithm>

namespace shufflescope {
namespace {

const char* letterOf(Side side) {
    return side == Side::A ? "A" : "B";
}

QString recordName(const Run& run, RecordId record) {
    return fill(Tr::tr("%1 from line %2"), keyText(run, record),
                run.input().lineNumber(run.selectionOf(record).row));
}

/// The record that the reducer had read when it wrote the line, or the key of a call that writes only one.
/// cleanup() has none.
std::optional<RecordId> writerOf(const Run& run, std::size_t line) {
    const Reduction& reduction = run.output();
    const CallId call(firstWhere({0, run.calls().count()}, [&](std::size_t other) {
        return reduction.linesOf(CallId(other)).end > line;
    }));
    if (call == run.calls().count() || !reduction.linesOf(call).contains(line))
        return std::nullopt;
    const Range lines = reduction.linesOf(call);
    const Range positions = run.calls().positions(call);
    const std::size_t steps = reduction.stepsBefore(CallId(call + 1)) - reduction.stepsBefore(call);
    const std::size_t nth =
        firstWhere({0, lines.size() == 1 ? 0 : std::min(steps, positions.size()) - 1},
                   [&](std::size_t step) { return reduction.linesAfter(call, step + 1) > line - lines.begin; });
    return run.stage(Stage::Group).recordAt(Position(positions.begin + nth));
}

class Describer {
public:
    Describer(Both<const Run&> runs, std::size_t mostListed, Difference& difference, Progress& progress)
        : runs_(runs), mostListed_(mostListed), changes_(difference.changes), sections_(difference.sections),
          progress_(progress) {}

    void addFailure(Side side) {
        if (const std::optional<Failure>& failure = runs_[side].failure())
            addFact(side == Side::A ? "a-fails" : "b-fails", fill(Tr::tr("%1 fails"), letterOf(side)),
                    {failure->error.message(), side, failure->record});
    }

    void addInputs() {
        addFact("different-input", Tr::tr("The inputs differ"),
                {Tr::tr("A and B read different text, so their records cannot be matched. Only the output is "
                        "compared.")});
    }

    void addReducerCounts() {
        const auto hasParts = [](const Run& run) {
            return run.stage(Stage::Partition).reached() || !run.failure();
        };
        if (!hasParts(runs_.a) || !hasParts(runs_.b))
            return;
        const Both<std::size_t> reducers{runs_.a.parts(), runs_.b.parts()};
        const auto parts = [](std::size_t count) {
            return counted(count, Tr::tr("1 part file"), Tr::tr("%1 part files"));
        };
        if (reducers.a != reducers.b)
            addFact("reducers", Tr::tr("The number of reducers differs"),
                    {fill(Tr::tr("A has %1 and B has %2."), parts(reducers.a), parts(reducers.b))});
    }

    void addCopied() {
        const Both<const StageView&> inputs{runs_.a.reducerInput(), runs_.b.reducerInput()};
        const bool combines = runs_.a.has(Stage::Combine) || runs_.b.has(Stage::Combine);
        if (combines && inputs.a.done() && inputs.b.done() && inputs.a.size() != inputs.b.size())
            addFact("copied", Tr::tr("Records copied differ"),
                    {fill(Tr::tr("A copies %1 to its reducers, and B copies %2."),
                          counted(inputs.a.size(), Tr::tr("1 record"), Tr::tr("%1 records")),
                          grouped(inputs.b.size()))});
    }

    void addRecords() {
        for (const Side side : {Side::A, Side::B})
            add(side == Side::A ? "record-only-in-a" : "record-only-in-b", side, &Changes::records,
                RecordChange::OnlyHere, fill(Tr::tr("1 record is only in %1"), letterOf(side)),
                Tr::tr("%1 records are only in %2"), [&](std::size_t index) -> Instance {
                    const RecordId record(index);
                    return {fill(Tr::tr("Only %1 emits %2."), letterOf(side), recordName(runs_[side], record)),
                            side, record};
                });
        add("other-reducer", Side::A, &Changes::records, RecordChange::OtherReducer,
            Tr::tr("1 record goes to another reducer"), Tr::tr("%1 records go to another reducer"),
            [&](std::size_t index) -> Instance {
                const RecordId record(index);
                return {fill(Tr::tr("%1 goes to reducer %2 in A and to reducer %3 in B."),
                             recordName(runs_.a, record), std::size_t{runs_.a.reducerOf(record)},
                             std::size_t{runs_.b.reducerOf(*counterpart(runs_.a, record, runs_.b))}),
                        Side::A, record};
            });
    }

    void addCalls() {
        addCall("call-split", Side::A, CallChange::Split, Tr::tr("1 call of A splits in B"),
                Tr::tr("%1 calls of A split in B"), Tr::tr("A's call for %1, with %2, is several calls in B."));
        addCall("call-merged", Side::B, CallChange::Merged, Tr::tr("1 call of B merges calls of A"),
                Tr::tr("%1 calls of B merge calls of A"),
                Tr::tr("B's call for %1, with %2, is several calls in A."));
        addCall("call-regrouped", Side::A, CallChange::Regrouped, Tr::tr("1 call of A is regrouped in B"),
                Tr::tr("%1 calls of A are regrouped in B"),
                Tr::tr("A's call for %1, with %2, is mixed with records of other calls in B."));
        addCall("call-reordered", Side::A, CallChange::Reordered, Tr::tr("1 call has its values reordered"),
                Tr::tr("%1 calls have their values reordered"),
                Tr::tr("A's call for %1, with %2, gets them in another order in B."));
        for (const Side side : {Side::A, Side::B})
            add(side == Side::A ? "opens-only-in-a" : "opens-only-in-b", side, &Changes::openers, true,
                fill(Tr::tr("1 record opens a call only in %1"), letterOf(side)),
                Tr::tr("%1 records open a call only in %2"), [&](std::size_t call) -> Instance {
                    const RecordId record = openerOf(runs_[side], CallId(call));
                    return {fill(Tr::tr("%1 opens a call in %2. In %3 it is a later value of a call."),
                                 recordName(runs_[side], record), letterOf(side), letterOf(opposite(side))),
                            side, record};
                });
    }

    void addLines() {
        for (const Side side : {Side::A, Side::B})
            addLine(side == Side::A ? "line-only-in-a" : "line-only-in-b", side, LineChange::OnlyHere,
                    fill(Tr::tr("1 line is only in %1"), letterOf(side)), Tr::tr("%1 lines are only in %2"),
                    Tr::tr("\"%1\" is line %2 of %3 in %4, and has no match in %5."));
        addLine("line-other-part", Side::A, LineChange::OtherPart, Tr::tr("1 line is in another part file"),
                Tr::tr("%1 lines are in another part file"),
                Tr::tr("\"%1\" is line %2 of %3 in %4. %5 writes it to another part file."));
        addLine("line-other-order", Side::A, LineChange::OtherOrder, Tr::tr("1 line is in another order"),
                Tr::tr("%1 lines are in another order"),
                Tr::tr("\"%1\" is line %2 of %3 in %4. %5 writes it elsewhere in that file."));
    }

private:
    void addFact(const char* id, const QString& heading, const Instance& instance) {
        sections_.push_back({id, heading, 1, {instance}});
    }

    /// In `many`, %1 is the count and %2 the side.
    template <class Mark, class Describe>
    void add(const char* id, Side side, Marks<Mark> Changes::*which, Mark wanted, const QString& one,
             QString many, Describe describe) {
        progress_.throwIfCancelled();
        const Marks<Mark>& marks = changes_[side].*which;
        Section section{id};
        for (std::size_t index = 0; index < marks.size(); ++index)
            if (marks[index] == wanted && ++section.count <= mostListed_)
                section.instances.push_back(describe(index));
        section.heading = counted(section.count, one, many.replace("%2", letterOf(side)));
        if (section.count > 0)
            sections_.push_back(std::move(section));
    }

    void addCall(const char* id, Side side, CallChange change, const QString& one, const QString& many,
                 const QString& sentence) {
        const Run& run = runs_[side];
        add(id, side, &Changes::calls, change, one, many, [&](std::size_t call) -> Instance {
            const RecordId opener = openerOf(run, CallId(call));
            const std::size_t values = run.calls().positions(CallId(call)).size();
            return {
                fill(sentence, keyText(run, opener), counted(values, Tr::tr("1 value"), Tr::tr("%1 values"))),
                side, opener};
        });
    }

    void addLine(const char* id, Side side, LineChange change, const QString& one, const QString& many,
                 const QString& sentence) {
        const Run& run = runs_[side];
        add(id, side, &Changes::lines, change, one, many, [&](std::size_t line) -> Instance {
            const auto linesOf = [&](std::size_t part) { return run.output().partLines(PartitionId(part)); };
            const PartitionId part(
                firstWhere({0, run.parts()}, [&](std::size_t other) { return linesOf(other).end > line; }));
            std::string text = writtenLine(run, line, Detail::Preview);
            std::ranges::replace(text, '\t', ' ');
            return {fill(sentence, excerpt(text, 120), grouped(line - linesOf(part).begin + 1),
                         partName(run, part), letterOf(side), letterOf(opposite(side))),
                    side, writerOf(run, line), line};
        });
    }

    Both<const Run&> runs_;
    std::size_t mostListed_;
    const Both<Changes>& changes_;
    std::vector<Section>& sections_;
    Progress& progress_;
};

QString verdictOf(Both<const Run&> runs, const Difference& difference) {
    if (runs.a.failure() && runs.b.failure())
        return Tr::tr("Both jobs fail, so there is no output to compare.");
    if (runs.a.failure() || runs.b.failure())
        return fill(Tr::tr("%1 fails, so there is no output to compare."), runs.a.failure() ? "A" : "B");
    if (difference.empty())
        return Tr::tr("No difference: A and B make the same reduce calls and write the same lines.");
    const auto has = [&](std::string_view start) {
        return std::ranges::any_of(difference.sections, [&](const Section& section) {
            return std::string_view(section.id).starts_with(start);
        });
    };
    if (has("line-only"))
        return Tr::tr("A and B write different lines.");
    if (has("line-other"))
        return Tr::tr("A and B write the same lines, but not in the same places.");
    return Tr::tr("A and B write the same lines, but get there differently.");
}

} // namespace

void describeChanges(Both<const Run&> runs, std::size_t mostListed, Difference& difference,
                     Progress& progress) {
    Describer describer(runs, mostListed, difference, progress);
    describer.addFailure(Side::A);
    describer.addFailure(Side::B);
    if (runs.a.stage(Stage::Input).done() && runs.b.stage(Stage::Input).done() && !difference.sameInput)
        describer.addInputs();
    describer.addReducerCounts();
    describer.addCopied();
    describer.addRecords();
    describer.addCalls();
    describer.addLines();
    difference.verdict = verdictOf(runs, difference);
}

} // namespace shufflescope
