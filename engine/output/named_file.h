#pragma once

#include "engine/output/atomic_write.h"
#include "engine/output/line_format.h"

#include <optional>

/// A result is what the name of its file says, or it is refused.
namespace shufflescope {

/// The format that a name asks for, if it ends in .txt, .csv, .tsv, .jsonl or .ndjson before any .gz or .bz2.
std::optional<FileFormat> formatForName(const QString& path);

/// Throws if the name promises a format that is never written, such as .xlsx, .json or .zip.
void checkResultName(const QString& path);

/// writeFile, after checkResultName, and compressed if the name ends in .gz or .bz2.
void writeNamedFile(const QString& path, const Producer& write);

} // namespace shufflescope
