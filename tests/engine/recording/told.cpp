#include "tests/engine/recording/told.h"

#include "engine/base/text.h"
#include "engine/run/queries/calls.h"
#include "engine/run/queries/counters.h"
#include "engine/run/queries/distribution.h"
#include "engine/run/queries/key_spans.h"
#include "engine/run/queries/runs.h"
#include "engine/run/words/narration.h"
#include "engine/run/words/run_text.h"

#include <QTextStream>

namespace shufflescope::test {
namespace {

QTextStream& operator<<(QTextStream& out, Range range) {
    return out << '[' << range.begin << ',' << range.end << ')';
}

void tellStages(const Run& run, QTextStream& out) {
    for (const StageView& stage : run.stages()) {
        const StageTraits& traits = traitsOf(stage.kind);
        out << traits.id() << static_cast<int>(stage.completion) << stage.rule.text << stage.rule.isSortRule
            << traits.summaries(run).join(u'|') << '\n';
        for (std::size_t position = 0; position < stage.size(); ++position)
            out << stage.laneAt(position) << ' ' << run.occupantOf(stage.kind, position).row << ' '
                << run.parentsOf(stage.kind, Position(position)) << runAround(run, stage.kind, position)
                << traits.stepOf(run, Position(position)).value_or(0) << ' '
                << traits.arrivalOf(run, Position(position)).value_or(0) << '\n';
    }
}

void tellSteps(const Run& run, QTextStream& out) {
    for (std::size_t number = 0; number <= run.timeline().last(); ++number) {
        const Step step = run.timeline().at(StepIndex(number));
        out << run.subjectOf(StepIndex(number)).value_or(Selection()).row << narrate(run, step) << '\n';
        if (const std::optional<Question> question = questionBefore(run, step))
            out << question->prompt << question->choices.join(u'|') << question->answer << '\n';
    }
}

void tellReasons(const Run& run, QTextStream& out) {
    const auto tell = [&](const Selection& selection) {
        for (const Reason& reason : whyHere(run, selection))
            out << stageName(reason.stage) << reason.text << '\n';
    };
    const InputRows& input = run.input();
    for (std::size_t index = 0; index < input.count(); ++index) {
        const RowId row(index);
        out << toQString(input.text(row)) << input.fileOf(row) << '\n';
        tell({row});
        for (const ParsedCell& cell : input.isBad(row) ? std::vector<ParsedCell>() : input.cells(row))
            out << toQString(cell.field) << cell.bytes.value_or(Range());
    }
    for (std::size_t index = 0; index < run.recordCount(); ++index) {
        const RecordId record(index);
        out << recordText(run, record) << run.selectionOf(record).row << ' ' << run.originOf(record)
            << run.childrenOf(record) << mapTaskOf(run, record) << ' ' << spillOf(run, record) << '\n';
        tell(run.selectionOf(record));
    }
    keySpansOf(run, {0, input.count()});
}

void tellOutput(const Run& run, QTextStream& out) {
    const Reduction& output = run.output();
    out << toQString(join(output.columnNames(), "|")) << toQString(join(groupFields(run), "|"))
        << groupSizeClasses(run).size() << '\n';
    for (std::size_t index = 0; index < run.reducers(); ++index) {
        const PartitionId reducer(index);
        out << output.partLines(reducer) << output.cleanupLines(reducer) << slicesOf(run, reducer, 4).size();
    }
    for (std::size_t part = 0; part < run.parts(); ++part)
        out << partName(run, part) << output.partLines(PartitionId(part));
    for (std::size_t call = 0; call < run.calls().count(); ++call)
        out << openerOf(run, CallId(call)) << output.linesOf(CallId(call)) << output.valuesRead(CallId(call))
            << '\n';
    OutputLines lines;
    output.fetch({0, output.lineCount()}, Detail::Full, lines);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        for (const Value& cell : lines.line(line))
            out << static_cast<int>(cell.kind) << toQString(toString(cell)) << toQString(run.outputSeparator());
        out << outputText(run, line) << '\n';
    }
}

void tellReport(const Run& run, const Report& report, QTextStream& out) {
    for (const Finding& finding : report.findings) {
        out << toQString(finding.id) << static_cast<int>(finding.severity) << finding.title << finding.message
            << finding.effect << (finding.fix ? finding.fix->description : "no fix")
            << (finding.demonstration ? finding.demonstration->description : "no demonstration");
        if (finding.source)
            out << finding.source->line << finding.source->code;
        for (const RecordId record : finding.records)
            out << keyText(run, record) << record;
        out << '\n';
    }
    for (const QString& sentence : report.passed)
        out << sentence << '\n';
}

} // namespace

std::string allThatIsTold(const Run& run, const Report& report) {
    QString text;
    QTextStream out(&text);
    out << run.title() << run.input().digest() << describeOtherLines(run.input().otherLines(), 0) << '\n';
    if (const std::optional<Failure>& failure = run.failure())
        out << failure->error.message() << failure->row.value_or(RowId()) << ' '
            << failure->record.value_or(RecordId()) << '\n';
    for (const Counter& counter : counters(run))
        out << counter.id << counter.value << '\n';
    tellStages(run, out);
    tellSteps(run, out);
    tellReasons(run, out);
    tellOutput(run, out);
    tellReport(run, report, out);
    return text.toStdString();
}

} // namespace shufflescope::test
