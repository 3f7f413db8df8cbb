#pragma once

#include "engine/job/job.h"

namespace shufflescope {

/// Whether `path` names a job file rather than data.
bool isJobFile(const QString& path);

/// Reads and validates a job. `path` names the text in messages, and input paths are relative to its folder.
Job parseJob(std::string_view toml, const QString& path);
Job readJob(const QString& path);

/// The job as TOML, without the settings that have their default. Input paths are relative to `folder`, or
/// absolute if it is empty.
std::string formatJob(const Job& job, const QString& folder);

} // namespace shufflescope
