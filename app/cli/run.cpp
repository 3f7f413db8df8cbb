#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "engine/base/text.h"
#include "engine/input/sources/decompress.h"
#include "engine/job/job_file.h"
#include "engine/output/export.h"
#include "engine/output/verbatim_rows.h"
#include "engine/trace/counters.h"

#include <QDir>

namespace shufflescope::cli {
namespace {

/// Whether rows as typed suit the target, or it names another format to convert them to.
bool keepsRowsAsTyped(const JobOptions& options, const QString& target) {
    const std::optional<FileFormat> format = formatForName(target);
    const std::optional<FileFormat> own = formatForName(plainName(toQString(options.path)));
    const bool otherTable = own && own != FileFormat::Text && format != own;
    return !format || format == FileFormat::Text || (format != FileFormat::JsonLines && !otherTable);
}

void printCounters(const Trace& trace) {
    QJsonObject values;
    for (const Counter& counter : counters(trace))
        values[counter.id] = static_cast<qint64>(counter.value);
    printJson({{"counters", values}});
}

} // namespace

int run(const JobOptions& options, const OutputOptions& output) {
    const QString file = toQString(output.file);
    const QString folder = toQString(output.folder);
    const QString target = file.isEmpty() ? folder : file;
    const bool typedRows = options.sortsRows() && keepsRowsAsTyped(options, file);
    checkResultName(file);
    if (!file.isEmpty() && !typedRows && !formatForName(file) && !isStream(file))
        throw WrongCall(Tr::tr("--to needs a name that ends in .csv, .tsv, .jsonl or .txt."));

    TerminalProgress progress;
    const Trace start = prepareJob(options, typedRows ? Columns::SortedOnly : Columns::All, progress);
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

    if (target.isEmpty())
        progress.hide();
    if (!folder.isEmpty())
        exportParts(trace, folder, progress);
    else if (!file.isEmpty() && typedRows)
        exportTypedRows(trace, file, progress);
    else if (!file.isEmpty())
        exportFile(trace, file, formatForName(file).value_or(FileFormat::Text), progress);
    else if (typedRows && !output.json)
        writeTypedRows(trace, print, progress);
    else if (!output.json)
        writeOutput(trace, FileFormat::Text, print, progress);
    progress.hide();
    reportDoubts(options, trace);
    reportSkipped(trace);
    if (output.json)
        printCounters(trace);
    return 0;
}

int init(const JobOptions& options) {
    TerminalProgress progress;
    const Job job = prepareJob(options, Columns::All, progress).job;
    progress.hide();
    // An absolute path stays right wherever the job is saved.
    print(formatJob(job, QDir::isAbsolutePath(toQString(options.path)) ? QString() : QDir::currentPath()));
    return 0;
}

} // namespace shufflescope::cli
