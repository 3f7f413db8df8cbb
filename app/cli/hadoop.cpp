#include "app/cli/input_report.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "engine/base/text.h"
#include "engine/hadoop/project_folder.h"
#include "engine/hadoop/verify.h"
#include "engine/input/sources/sample.h"

#include <QJsonObject>

#include <algorithm>

namespace shufflescope::cli {
namespace {

/// Inputs that only Hadoop can read leave the job its own, as the sample to work its settings out from.
Trace sampleOf(JobOptions options, Progress& progress) {
    std::erase_if(options.inputs, [](const std::string& input) { return isUri(toQString(input)); });
    Trace sample = hadoop::traceOfSample(prepareJob(options, Columns::All, progress, loadSample).job, progress);
    reportSample(options, sample);
    return sample;
}

QStringList toQStrings(const Names& texts) {
    QStringList list;
    for (const std::string& text : texts)
        list += toQString(text);
    return list;
}

std::function<void(const QString&)> logger(const HadoopOptions& hadoop) {
    return [verbose = hadoop.verbose](const QString& line) {
        if (verbose)
            report(line);
    };
}

} // namespace

int hadoopExport(const JobOptions& options, const OutputOptions& output) {
    TerminalProgress progress;
    const Trace sample = sampleOf(options, progress);
    const QStringList notes =
        hadoop::writeProject(hadoop::projectOf(sample, progress), sample.job, toQString(output.folder),
                             output.overwrite ? Existing::Replace : Existing::Refuse);
    progress.hide();
    for (const QString& note : notes)
        report(note);
    return 0;
}

int hadoopRun(const JobOptions& options, const OutputOptions& output, const HadoopOptions& hadoop) {
    TerminalProgress progress;
    const Trace sample = sampleOf(options, progress);
    const hadoop::HadoopCounters counters =
        hadoop::submit(hadoop::projectOf(sample, progress), sample.job,
                       {toQStrings(options.inputs), toQString(output.folder), toQStrings(hadoop.properties)},
                       logger(hadoop), progress);
    progress.hide();
    QJsonObject values;
    for (const auto& [name, value] : counters) {
        values[name.toLower().replace(u' ', u'_')] = value;
        if (!output.json)
            printLine(fill("%1=%2", name, value));
    }
    if (output.json)
        printJson({{"counters", values}});
    return 0;
}

int hadoopVerify(const JobOptions& options, const HadoopOptions& hadoop) {
    TerminalProgress progress;
    const Trace trace = runOptions(options, progress);
    const hadoop::Verification result =
        hadoop::verify(trace, toQStrings(hadoop.properties), logger(hadoop), progress);
    progress.hide();
    reportInput(options, trace);
    printLine(result.sentences.join(u'\n'));
    return result.identical ? 0 : 1;
}

} // namespace shufflescope::cli
