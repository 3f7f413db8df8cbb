#pragma once

#include "engine/output/named_file.h"
#include "engine/trace/trace.h"

namespace shufflescope {

/// Throws if writing to `path` would replace one of the job's inputs or its own file, or add to an input
/// folder.
void protectInputs(const Job& job, const QString& path);

/// Streams the output of all the reducers, in order. Throws the failure of a trace that has one.
void writeOutput(const Trace& trace, FileFormat format, const Sink& sink, Progress& progress);

void exportFile(const Trace& trace, const QString& path, FileFormat format, Progress& progress);
void exportParts(const Trace& trace, const QString& folder, Progress& progress);

/// Throws, and writes nothing, unless the file would open again.
void saveJob(const Job& job, const QString& path);

} // namespace shufflescope
