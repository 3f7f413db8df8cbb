#include "app/cli/input_report.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "engine/base/text.h"

#include <QJsonArray>

#include <algorithm>

namespace shufflescope::cli {
namespace {

QJsonValue sourceJson(const std::optional<SourceLine>& source) {
    if (!source)
        return {};
    return QJsonObject{{"file", source->file}, {"line", static_cast<qint64>(source->line)}};
}

QJsonObject reportJson(const Run& run, const Report& report) {
    static const QStringList severityIds{"note", "warning", "error"};
    QJsonArray findings;
    for (const Finding& finding : report.findings) {
        QJsonArray lines;
        for (const RecordId record : finding.records)
            lines += static_cast<qint64>(run.input().lineNumber(run.records().rowOf(record)));
        findings += QJsonObject{{"id", toQString(finding.id)},
                                {"severity", severityIds[static_cast<int>(finding.severity)]},
                                {"message", finding.message},
                                {"effect", finding.effect},
                                {"records", lines},
                                {"source", sourceJson(finding.source)},
                                {"fix", finding.fix ? QJsonValue(finding.fix->description) : QJsonValue()}};
    }
    return {{"findings", findings},
            {"not_records", notRecordsJson(run)},
            {"passed", QJsonArray::fromStringList({report.passed.begin(), report.passed.end()})}};
}

void printFinding(const Run& run, const Finding& finding) {
    const QStringList severities{Tr::tr("note"), Tr::tr("warning"), Tr::tr("error")};
    printLine(fill("%1: %2 [%3]", severities[static_cast<int>(finding.severity)], finding.title, finding.id));
    if (const std::optional<SourceLine>& source = finding.source)
        printLine("  " + Error(source->code, {source->file, source->line}).message());
    printLine("  " + finding.message);
    printLine("  " + finding.effect);
    for (const RecordId record : finding.records) {
        const RowId row = run.records().rowOf(record);
        printLine("    " + Error(excerpt(run.input().text(row)), run.input().placeOf(row)).message());
    }
    if (finding.demonstration)
        printLine("  " + fill(Tr::tr("To see it: %1"), finding.demonstration->description));
    if (finding.fix)
        printLine("  " + fill(Tr::tr("Fix: %1"), finding.fix->description));
    printLine({});
}

} // namespace

int check(const JobOptions& options, bool json) {
    TerminalProgress progress;
    const OpenedRun opened = openRun(options, progress);
    const Run& run = opened.run;
    if (!run.stage(Stage::Map).reached())
        run.throwIfFailed();
    const Report report = opened.findings(progress);
    progress.hide();
    reportInput(options, opened);
    if (json) {
        printJson(reportJson(run, report));
    } else {
        for (const Finding& finding : report.findings)
            printFinding(run, finding);
        for (const QString& sentence : report.passed)
            printLine(fill(Tr::tr("passed: %1"), sentence));
    }
    run.throwIfFailed();
    const auto isNote = [](const Finding& finding) { return finding.severity == Severity::Note; };
    return std::ranges::all_of(report.findings, isNote) ? 0 : 1;
}

} // namespace shufflescope::cli
