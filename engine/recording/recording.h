#pragma once

#include "engine/findings/finding.h"
#include "engine/output/atomic_write.h"
#include "engine/run/run.h"

/// A run in a .shuffle file, which opens with no job and no input. recording.fbs is its format.
namespace shufflescope {

struct Recording {
    Run run; ///< It has no logic.
    Report report;
};

/// Whether the name ends in .shuffle.
bool isRecording(const QString& path);

/// Safe for a file from anyone: it throws unless every view can rely on what the file holds.
Recording readRecording(const QString& path, Progress& progress);
Recording decodeRecording(std::shared_ptr<const Bytes> bytes, Progress& progress);

/// Throws at once if the run has more rows, records or lines than a recording may.
void checkRecordable(const Run& run);

/// Throws, and writes nothing, unless the file would open again.
void saveRecording(const Run& run, const Report& report, const QString& path, Progress& progress);
std::shared_ptr<const Bytes> encodeRecording(const Run& run, const Report& report, Progress& progress);

} // namespace shufflescope
