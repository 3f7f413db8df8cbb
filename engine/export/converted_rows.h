#pragma once

#include "engine/output/line_format.h"
#include "engine/trace/trace.h"

/// The input's rows in another format. A type is for ordering, so each cell is written as it was typed.
namespace shufflescope {

/// Writes every cell of the row of each line of output, as CSV, TSV or JSON Lines.
void exportConvertedRows(const Trace& trace, const QString& path, FileFormat format, Progress& progress);

/// exportFile for a job whose types were only guessed. Unless it works something out, its cells stay as typed.
void exportGuessedOutput(const Trace& trace, const QString& path, FileFormat format, Progress& progress);

} // namespace shufflescope
