#pragma once

#include "app/cli/job_options.h"
#include "engine/recording/recording.h"

namespace shufflescope::cli {

/// The run that a call names: that of a job, or a recording.
struct OpenedRun {
    Run run;
    Trace trace; ///< Empty for a recording.
    std::optional<Report> savedReport;

    /// What was saved, or else what the checks find now.
    Report findings(Progress& progress) const;
};

/// Reads the recording, or prepares the job and runs it. Stages that `reusable` has are not run again.
OpenedRun openRun(const JobOptions& options, Progress& progress, const Trace& reusable = {});

/// Throws if writing to `path` would replace the recording.
void protectRecording(const JobOptions& options, const QString& path);

} // namespace shufflescope::cli
