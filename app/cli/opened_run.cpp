#include "app/cli/opened_run.h"

#include "engine/base/text.h"
#include "engine/export/export.h"
#include "engine/remedies/check_job.h"
#include "engine/trace/job_run.h"

namespace shufflescope::cli {

Report OpenedRun::findings(Progress& progress) const {
    return savedReport ? *savedReport : checkJob(trace, progress);
}

OpenedRun openRun(const JobOptions& options, Progress& progress, const Trace& reusable) {
    if (!options.namesRecording()) {
        const Trace start = prepareJob(options, Columns::All, progress);
        const Trace trace = runJob(start.job, progress, start.source ? start : reusable);
        return {viewOf(trace), trace};
    }
    if (options != JobOptions{.path = options.path})
        throw WrongCall(Tr::tr("A recording cannot be changed, so it takes no option that changes a job or its "
                               "input. Give the option to \"record\"."),
                        {.file = toQString(options.path)});
    Recording recording = readRecording(toQString(options.path), progress);
    return {.run = std::move(recording.run), .savedReport = std::move(recording.report)};
}

void protectRecording(const JobOptions& options, const QString& path) {
    protectInputs({.source = {.paths = {toQString(options.path)}}}, path);
}

} // namespace shufflescope::cli
