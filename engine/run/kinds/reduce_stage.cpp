#include "engine/base/text.h"
#include "engine/run/kinds/stage_traits.h"
#include "engine/run/model/field_comparator.h"
#include "engine/run/queries/calls.h"
#include "engine/run/words/run_text.h"

namespace shufflescope {
namespace {

/// The lines that a call writes during one of its steps.
Range linesOfStep(const Run& run, CallStep step) {
    const Reduction& output = run.output();
    const std::size_t first = output.linesOf(step.call).begin;
    return {first + (step.taken > 1 ? output.linesAfter(step.call, step.taken - 1) : 0),
            first + output.linesAfter(step.call, step.taken)};
}

QString narrateWrites(const Run& run, Range lines) {
    if (lines.empty())
        return {};
    const QString text = outputText(run, lines.begin);
    return lines.size() == 1 ? fill(Tr::tr("It writes \"%1\"."), text)
                             : fill(Tr::tr("It writes %1 lines, from \"%2\" on."), grouped(lines.size()), text);
}

bool keysDiffer(const Run& run, RecordId a, RecordId b) {
    const RecordFields first = run.fieldsOf(a);
    return FieldComparator(first.columns, namesOf(first.columns.key))
               .decide(first.index, run.fieldsOf(b).index)
               .sign != 0;
}

QStringList narrateRead(const Run& run, CallStep step) {
    const StageView& stage = run.stage(Stage::Reduce);
    const Range positions = run.calls().positions(step.call);
    const std::size_t position = positions.begin + step.taken - 1;
    const RecordId record = stage.recordAt(position);
    const bool hasValue = !run.records().value.empty();
    QStringList sentences;
    if (step.taken == 1) {
        sentences +=
            fill(Tr::tr("Reducer %1 is called with the key %2 and %3."), stage.laneAt(position),
                 keyText(run, record), counted(positions.size(), Tr::tr("1 value"), Tr::tr("%1 values")));
        if (run.output().valuesRead(step.call) > 0)
            sentences += hasValue ? fill(Tr::tr("It reads the first, %1."), valueText(run, record))
                                  : Tr::tr("It reads the first.");
        return sentences;
    }
    const QString size = grouped(positions.size());
    sentences += hasValue ? fill(Tr::tr("The reducer reads value %1 of %2, %3."), grouped(step.taken), size,
                                 valueText(run, record))
                          : fill(Tr::tr("The reducer reads value %1 of %2."), grouped(step.taken), size);
    if (keysDiffer(run, stage.recordAt(position - 1), record))
        sentences += fill(Tr::tr("The key changes to %1."), keyText(run, record));
    return sentences;
}

/// The group's first records as lines, if that is how the reducer writes. They are the tempting wrong answers.
QStringList recordsAsLines(const Run& run, Range group) {
    Names fields = namesOf(run.records().key);
    std::ranges::copy(namesOf(run.records().value), std::back_inserter(fields));
    QStringList lines;
    if (run.output().columnNames() != fields)
        return lines;
    for (std::size_t position = group.begin; position < std::min(group.end, group.begin + nearbyAnswers);
         ++position) {
        const auto [columns, index] = run.fieldsOf(run.stage(Stage::Reduce).recordAt(position));
        std::vector<Value> values;
        for (const std::string& name : fields)
            values.push_back(columns.field(name).column->at(index));
        lines += lineText(run, values);
    }
    return lines;
}

/// A call takes a step for each value that it reads, and at least one.
class ReduceStage final : public StageTraits {
public:
    using StageTraits::StageTraits;

    const char* id() const override { return "reduce"; }
    QString name() const override { return Tr::tr("Reduce"); }
    QString caption() const override {
        return Tr::tr("Each call has read what it needs of its values, and written its lines.");
    }
    Look look() const override { return Look::Calls; }
    ColumnWidths widths() const override { return {200, 256, 250}; }
    QStringList summaries(const Run& run) const override {
        return countAndNumber(run.output().lineCount(), Tr::tr("1 line"), Tr::tr("%1 lines"));
    }

    std::size_t steps(const Run& run) const override {
        return run.output().stepsBefore(CallId(run.calls().count()));
    }
    Selection subjectOf(const Run& run, std::size_t step) const override {
        const CallStep at = callStep(run, step);
        return run.occupantOf(kind(), run.calls().starts[at.call] + at.taken - 1);
    }
    /// A record that is never read ends with its call.
    std::optional<std::size_t> stepOf(const Run& run, Position position) const override {
        const CallId call = run.calls().callAt(position);
        const Range steps = stepsOf(run, call);
        if (steps.empty())
            return std::nullopt;
        return std::min(steps.begin + (position - run.calls().starts[call]), steps.end - 1);
    }
    std::optional<std::size_t> arrivalOf(const Run& run, Position position) const override {
        return stepOf(run, run.calls().starts[run.calls().callAt(position)]);
    }

    QString narrate(const Run& run, std::size_t index) const override {
        const CallStep step = callStep(run, index);
        const Range positions = run.calls().positions(step.call);
        QStringList sentences = narrateRead(run, step);
        sentences += narrateWrites(run, linesOfStep(run, step));
        sentences.removeAll(QString());
        if (step.taken < run.output().valuesRead(step.call))
            return sentences.join(u' ');
        if (const std::size_t unread = positions.size() - step.taken; unread > 0)
            sentences += counted(unread, Tr::tr("The other record is delivered but never read."),
                                 Tr::tr("The other %1 records are delivered but never read."));
        const PartitionId reducer(run.stage(kind()).laneAt(positions.begin));
        const Range cleanup = run.output().cleanupLines(reducer);
        if (!cleanup.empty() && step.call + 1 == run.calls().calls(reducer).end)
            sentences += fill(Tr::tr("Then cleanup() writes \"%1\"."), outputText(run, cleanup.begin));
        return sentences.join(u' ');
    }

    QString why(const Run& run, RecordId record) const override {
        const std::optional<Position> position = run.positionIn(kind(), run.selectionOf(record));
        if (!position || !stepOf(run, *position))
            return {};
        const Reduction& output = run.output();
        const CallId call = run.calls().callAt(*position);
        const std::size_t nth = *position - run.calls().starts[call];
        const std::size_t read = output.valuesRead(call);
        if (nth > 0 && nth >= read)
            return Tr::tr("delivered, but not read");
        // The first line that is written once this record has been seen.
        const std::size_t line = linesOfStep(run, {call, nth + 1}).begin;
        const QString role =
            read == 0 ? Tr::tr("the call's key") : fill(Tr::tr("read as value %1"), grouped(nth + 1));
        if (line >= output.linesOf(call).end)
            return role;
        const PartitionId reducer(run.stage(kind()).laneAt(*position));
        return fill(Tr::tr("%1; %2, line %3: %4"), role, partName(reducer),
                    grouped(line - output.partLines(reducer).begin + 1), outputText(run, line));
    }

    Question ask(const Run& run, std::size_t index) const override {
        const CallStep step = callStep(run, index);
        const Range written = linesOfStep(run, step);
        if (written.empty())
            return {};
        const std::size_t line = written.begin;
        const Range group = run.calls().positions(step.call);
        QStringList lines{outputText(run, line)};
        lines += recordsAsLines(run, group);
        lines += outputText(run, {line, std::min(run.output().lineCount(), line + nearbyAnswers)});
        lines += outputText(run, {line - std::min(line, nearbyAnswers), line});
        return shuffledQuestion(fill(Tr::tr("What does the call that starts with %1 write next?"),
                                     keyText(run, run.stage(kind()).recordAt(group.begin))),
                                lines, line);
    }
};

} // namespace

const StageTraits& reduceStage() {
    static const ReduceStage traits(Stage::Reduce);
    return traits;
}

} // namespace shufflescope
