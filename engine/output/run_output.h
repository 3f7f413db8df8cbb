#pragma once

#include "engine/output/named_file.h"
#include "engine/run/run.h"

namespace shufflescope {

// Each throws the failure of a run that has one. None knows the run's inputs, so the caller protects them.

/// Streams the output of all the reducers, in order.
void writeOutput(const Run& run, FileFormat format, const Sink& sink, Progress& progress);

void writeOutputFile(const Run& run, const QString& path, FileFormat format, Progress& progress);
void writePartFiles(const Run& run, const QString& folder, Progress& progress);

} // namespace shufflescope
