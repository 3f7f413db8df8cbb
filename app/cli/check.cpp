#include "app/cli/input_report.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "engine/base/text.h"
#include "engine/remedies/check_job.h"

#include <QJsonArray>

#include <algorithm>

namespace shufflescope::cli {
namespace {

QJsonObject reportJson(const Trace& trace, const Report& report) {
    static const QStringList severityIds{"note", "warning", "error"};
    QJsonArray findings;
    for (const Finding& finding : report.findings) {
        QJsonArray lines;
        for (const RecordId record : finding.records)
            lines += static_cast<qint64>(trace.table->lineNumber(trace.records->rowOf(record)));
        findings += QJsonObject{{"id", toQString(finding.id)},
                                {"severity", severityIds[static_cast<int>(finding.severity)]},
                                {"message", finding.message},
                                {"effect", finding.effect},
                                {"records", lines},
                                {"fix", finding.fix ? QJsonValue(finding.fix->description) : QJsonValue()}};
    }
    return {{"findings", findings},
            {"not_records", notRecordsJson(trace)},
            {"passed", QJsonArray::fromStringList({report.passed.begin(), report.passed.end()})}};
}

void printFinding(const Trace& trace, const Finding& finding) {
    const QStringList severities{Tr::tr("note"), Tr::tr("warning"), Tr::tr("error")};
    printLine(fill("%1: %2 [%3]", severities[static_cast<int>(finding.severity)], finding.title, finding.id));
    printLine("  " + finding.message);
    printLine("  " + finding.effect);
    for (const RecordId record : finding.records) {
        const RowId row = trace.records->rowOf(record);
        printLine("    " + Error(excerpt(trace.table->text(row)), trace.table->placeOf(row)).message());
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
    const Trace trace = runOptions(options, progress);
    if (!trace.records)
        trace.throwIfFailed();
    const Report report = checkJob(trace, progress);
    progress.hide();
    reportInput(options, trace);
    if (json) {
        printJson(reportJson(trace, report));
    } else {
        for (const Finding& finding : report.findings)
            printFinding(trace, finding);
        for (const QString& sentence : report.passed)
            printLine(fill(Tr::tr("passed: %1"), sentence));
    }
    trace.throwIfFailed();
    const auto isNote = [](const Finding& finding) { return finding.severity == Severity::Note; };
    return std::ranges::all_of(report.findings, isNote) ? 0 : 1;
}

} // namespace shufflescope::cli
