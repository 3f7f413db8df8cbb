#pragma once

#include "engine/output/run_output.h"
#include "engine/trace/trace.h"

namespace shufflescope {

/// Throws if writing to `path` would replace one of the job's inputs or its own file, or add to an input
/// folder.
void protectInputs(const Job& job, const QString& path);

/// The writers of run_output.h, for a job, whose inputs they protect.
void exportFile(const Trace& trace, const QString& path, FileFormat format, Progress& progress);
void exportParts(const Trace& trace, const QString& folder, Progress& progress);

/// Throws, and writes nothing, unless the file would open again.
void saveJob(const Job& job, const QString& path);

} // namespace shufflescope
