#pragma once

#include "app/cli/opened_run.h"

#include <QJsonObject>

namespace shufflescope::cli {

/// Tells on standard error where the input could be read in another way, and which of its lines were not
/// records. A header alone is not worth a note.
void reportInput(const JobOptions& options, const Trace& trace);
void reportInput(const JobOptions& options, const OpenedRun& opened);

/// The same for a trace of only a sample of the input.
void reportSample(const JobOptions& options, const Trace& sample);

/// How many lines of each kind were not records.
QJsonObject notRecordsJson(const Run& run);

} // namespace shufflescope::cli
