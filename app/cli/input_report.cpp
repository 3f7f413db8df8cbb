#include "app/cli/input_report.h"

#include "app/cli/terminal.h"
#include "engine/base/text.h"
#include "engine/input/warnings.h"
#include "engine/job/job_file.h"
#include "engine/trace/job_run.h"

#include <algorithm>

namespace shufflescope::cli {
namespace {

/// A call that names a column by its heading says that there is a header.
bool namesAHeading(const JobOptions& options, const Table& table) {
    const std::optional<std::size_t> file = firstFilledFile(table.source());
    if (!file)
        return false;
    const QStringList columns = toQString(options.sort + "," + options.group).split(u',', Qt::SkipEmptyParts);
    return std::ranges::any_of(columns, [&](const QString& column) {
        const std::string name = looseName(SortField::parse(column.toStdString()).name);
        const Names& header = table.layout(*file).header;
        return toQString(name).toUInt() == 0 && std::ranges::find(header, name, looseName) != header.end();
    });
}

GuessedSettings guessedSettings(const JobOptions& options, const Trace& trace) {
    if (isJobFile(toQString(options.path)))
        return {};
    return {.separator = options.separator.empty(),
            .header = !options.header && !namesAHeading(options, *trace.table),
            .decimal = options.decimal.empty(),
            .sortFields = namesOf(sortFields(trace.job))};
}

/// Warnings name settings as the job file does. Someone who sorts a data file needs the options.
QString withOptions(const QString& cause) {
    QStringList options;
    for (const auto& [key, option] : {std::pair("input.header", "--header, --no-header"),
                                      {"input.skip", "--skip"},
                                      {"input.separator", "--separator"},
                                      {"input.decimal", "--decimal"},
                                      {"input.date_order", "--date-order"}})
        if (cause.contains(key))
            options += option;
    return options.empty() ? cause : fill(Tr::tr("%1 On the command line: %2."), cause, options.join(", "));
}

void reportWarnings(const JobOptions& options, const Trace& trace) {
    for (const Error& warning : inputWarnings(*trace.table, guessedSettings(options, trace)))
        report(Error(withOptions(warning.cause()), warning.place()).message());
}

QString otherLinesNote(const InputRows& input) {
    const LineCounts lines = input.otherLines();
    const std::size_t bad = input.skippedRows().size();
    const bool onlyHeaders = lines.skipped + lines.title + lines.footer + lines.blank + bad == 0 &&
                             lines.header <= input.fileCount();
    return onlyHeaders ? QString() : describeOtherLines(lines, bad);
}

void reportSkipped(const InputRows& input) {
    constexpr std::size_t mostListed = 100;
    const std::span<const RowId> rows = input.skippedRows();
    for (const RowId row : rows.first(std::min(rows.size(), mostListed)))
        report(Error(input.whyBad(row), input.placeOf(row)).message());
    if (rows.size() > mostListed)
        report(
            fill(Tr::tr("Skipped %1 bad lines; the first %2 are listed."), grouped(rows.size()), mostListed));
    else if (!rows.empty())
        report(counted(rows.size(), Tr::tr("Skipped 1 bad line."), Tr::tr("Skipped %1 bad lines.")));
}

} // namespace

void reportInput(const JobOptions& options, const Trace& trace) {
    reportInput(options, OpenedRun{viewOf(trace), trace});
}

void reportInput(const JobOptions& options, const OpenedRun& opened) {
    if (opened.trace.table)
        reportWarnings(options, opened.trace);
    reportSkipped(opened.run.input());
    if (const QString note = otherLinesNote(opened.run.input()); !note.isEmpty())
        report(note);
}

void reportSample(const JobOptions& options, const Trace& sample) {
    if (!sample.table)
        return;
    reportWarnings(options, sample);
    if (const QString note = otherLinesNote(viewOf(sample).input()); !note.isEmpty())
        report(fill(Tr::tr("In the sample of the input: %1"), note));
}

QJsonObject notRecordsJson(const Run& run) {
    const LineCounts lines = run.input().otherLines();
    QJsonObject counts;
    for (const auto& [kind, count] : {std::pair("skipped", lines.skipped),
                                      {"title", lines.title},
                                      {"header", lines.header},
                                      {"footer", lines.footer},
                                      {"blank", lines.blank},
                                      {"bad", run.input().skippedRows().size()}})
        counts[kind] = static_cast<qint64>(count);
    return counts;
}

} // namespace shufflescope::cli
