#pragma once

#include "engine/base/progress.h"

#include <QString>

#include <string>

namespace shufflescope {

/// Whether the name ends in .gz or .bz2. As in Hadoop, the name decides.
bool isCompressed(const QString& path);

/// The path without its .gz or .bz2.
QString plainName(const QString& path);

/// Unpacks the bytes of the file at `path`. A damaged or cut file is an Error.
/// It stops early once it has `enough`.
std::string decompress(std::string_view packed, const QString& path, Progress& progress,
                       std::size_t enough = std::string::npos);

} // namespace shufflescope
