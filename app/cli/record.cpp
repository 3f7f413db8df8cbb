#include "app/cli/input_report.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "engine/base/text.h"
#include "engine/export/export.h"

namespace shufflescope::cli {

int record(const JobOptions& options, const OutputOptions& output) {
    const QString file = toQString(output.file);
    if (!isRecording(file))
        throw WrongCall(Tr::tr("--to needs a name that ends in .shuffle."));
    protectRecording(options, file);
    checkTarget(file, output.overwrite ? Existing::Replace : Existing::Refuse);
    TerminalProgress progress;
    const OpenedRun opened = openRun(options, progress);
    if (!opened.run.stage(Stage::Input).reached())
        opened.run.throwIfFailed();
    protectInputs(opened.trace.job, file);
    checkRecordable(opened.run);
    saveRecording(opened.run, opened.findings(progress), file, progress);
    progress.hide();
    reportInput(options, opened);
    if (opened.run.failure())
        report(fill(Tr::tr("The job failed. %1 holds the run up to there."), file));
    opened.run.throwIfFailed();
    return 0;
}

} // namespace shufflescope::cli
