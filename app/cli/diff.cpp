#include "app/cli/input_report.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "engine/base/text.h"
#include "engine/compare/difference.h"
#include "engine/compare/line_changes.h"
#include "engine/trace/job_run.h"

#include <QJsonArray>

namespace shufflescope::cli {
namespace {

/// A job file that cannot be read is a job that fails, so that the other one is still reported on.
OpenedRun openSide(const std::string& path, const Trace& reusable, Progress& progress) {
    try {
        return openRun({.path = path}, progress, reusable);
    } catch (const Error& error) {
        const Trace failed{.failure = Failure{error}};
        return {viewOf(failed), failed};
    }
}

QJsonObject instanceJson(const Run& run, const Instance& instance) {
    QJsonObject object{{"message", instance.sentence}};
    if (instance.record || instance.line)
        object["job"] = instance.side == Side::A ? "a" : "b";
    if (instance.record) {
        const Place place = run.input().placeOf(run.selectionOf(*instance.record).row);
        object["file"] = place.file;
        object["line"] = static_cast<qint64>(place.line);
    }
    if (instance.line)
        object["output"] = toQString(writtenLine(run, *instance.line, Detail::Full));
    return object;
}

QJsonObject differenceJson(Both<const Run&> runs, const Difference& difference) {
    QJsonArray sections;
    for (const Section& section : difference.sections) {
        QJsonArray examples;
        for (const Instance& instance : section.instances)
            examples.append(instanceJson(runs[instance.side], instance));
        sections.append(QJsonObject{{"id", section.id},
                                    {"count", static_cast<qint64>(section.count)},
                                    {"message", section.heading},
                                    {"examples", examples}});
    }
    return {{"same", difference.empty()},
            {"message", difference.verdict},
            {"differences", sections},
            {"not_records",
             QJsonObject{{"a", notRecordsJson(runs[Side::A])}, {"b", notRecordsJson(runs[Side::B])}}}};
}

void printDifference(const Difference& difference) {
    printLine(difference.verdict);
    for (const Section& section : difference.sections) {
        printLine(u'\n' + section.heading);
        for (const Instance& instance : section.instances)
            printLine("  " + instance.sentence);
        if (const std::size_t more = section.count - section.instances.size(); more > 0)
            printLine("  " + fill(Tr::tr("… and %1 more"), grouped(more)));
    }
}

} // namespace

int diff(const DiffOptions& options, bool json) {
    TerminalProgress progress;
    const OpenedRun a = openSide(options.a, {}, progress);
    const OpenedRun b = openSide(options.b, a.trace, progress);
    const Difference difference = compareRuns(a.run, b.run, progress, options.mostListed);
    progress.hide();
    reportInput({.path = options.a}, a);
    if (b.savedReport || b.trace.table != a.trace.table)
        reportInput({.path = options.b}, b);
    for (const Run* run : {&a.run, &b.run})
        if (run->failure())
            report(run->failure()->error.message());
    if (json)
        printJson(differenceJson({a.run, b.run}, difference));
    else
        printDifference(difference);
    return difference.empty() ? 0 : 1;
}

} // namespace shufflescope::cli
