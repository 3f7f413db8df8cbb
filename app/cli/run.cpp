#include "app/cli/input_report.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "engine/base/text.h"
#include "engine/export/converted_rows.h"
#include "engine/export/export.h"
#include "engine/export/verbatim_rows.h"
#include "engine/input/guessing/planner.h"
#include "engine/job/job_file.h"
#include "engine/run/queries/counters.h"
#include "engine/trace/job_run.h"

#include <QDir>

namespace shufflescope::cli {
namespace {

void printCounters(const Run& run) {
    QJsonObject values;
    for (const Counter& counter : counters(run))
        values[counter.id] = static_cast<qint64>(counter.value);
    printJson({{"counters", values}, {"not_records", notRecordsJson(run)}});
}

int runRecording(const JobOptions& options, const OutputOptions& output) {
    const QString file = toQString(output.file);
    const QString folder = toQString(output.folder);
    const QString target = file.isEmpty() ? folder : file;
    TerminalProgress progress;
    const OpenedRun opened = openRun(options, progress);
    opened.run.throwIfFailed();
    if (target.isEmpty()) {
        progress.hide();
    } else {
        protectRecording(options, target);
        checkTarget(target, output.overwrite ? Existing::Replace : Existing::Refuse);
    }
    if (!folder.isEmpty())
        writePartFiles(opened.run, folder, progress);
    else if (!file.isEmpty())
        writeOutputFile(opened.run, file, formatForName(file).value_or(FileFormat::Text), progress);
    else if (!output.json)
        writeOutput(opened.run, FileFormat::Text, print, progress);
    progress.hide();
    reportInput(options, opened);
    if (output.json)
        printCounters(opened.run);
    return 0;
}

} // namespace

int run(const JobOptions& options, const OutputOptions& output) {
    const QString file = toQString(output.file);
    const QString folder = toQString(output.folder);
    const QString target = file.isEmpty() ? folder : file;
    const bool verbatim = options.sortsRows();
    try {
        checkResultName(file);
    } catch (const Error& error) {
        throw WrongCall(error.cause(), error.place());
    }
    if (!file.isEmpty() && !verbatim && !formatForName(file) && !isStream(file))
        throw WrongCall(Tr::tr("--to needs a name that ends in .csv, .tsv, .jsonl or .txt."));
    if (options.namesRecording())
        return runRecording(options, output);

    TerminalProgress progress;
    const Trace start = prepareJob(options, verbatim ? Columns::SortedOnly : Columns::All, progress);
    Job job = start.job;
    if (options.sortsRows() && folder.isEmpty())
        job.partition = {}; // One file has one order.
    if (!target.isEmpty()) {
        try {
            protectInputs(job, target);
        } catch (const Error& error) {
            throw locate(job, error);
        }
        checkTarget(target, output.overwrite ? Existing::Replace : Existing::Refuse);
    }
    const Trace trace = runJob(job, progress, start);
    trace.throwIfFailed();

    const FileFormat format = formatForName(file).value_or(FileFormat::Text);
    if (target.isEmpty())
        progress.hide();
    if (!folder.isEmpty())
        exportParts(trace, folder, progress);
    else if (!file.isEmpty() && verbatim)
        exportVerbatimRows(trace, file, progress);
    else if (!file.isEmpty() && isJobFile(toQString(options.path)))
        exportFile(trace, file, format, progress);
    else if (!file.isEmpty())
        exportGuessedOutput(trace, file, format, progress);
    else if (verbatim && !output.json)
        writeVerbatimRows(trace, print, progress);
    else if (!output.json)
        writeOutput(viewOf(trace), FileFormat::Text, print, progress);
    progress.hide();
    reportInput(options, trace);
    if (output.json)
        printCounters(viewOf(trace));
    return 0;
}

int init(const JobOptions& options) {
    TerminalProgress progress;
    Trace read = prepareJob(options, Columns::All, progress);
    const Job& job = read.job;
    if (read.source)
        read.table = std::make_shared<const Table>(read.source, job.input,
                                                   planReading(*read.source, job.input, progress), progress);
    progress.hide();
    reportInput(options, read);
    // An absolute path stays right wherever the job is saved.
    print(formatJob(job, QDir::isAbsolutePath(toQString(options.path)) ? QString() : QDir::currentPath()));
    return 0;
}

} // namespace shufflescope::cli
