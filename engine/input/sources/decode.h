#pragma once

#include "engine/base/progress.h"

#include <QByteArrayView>

#include <string>

namespace shufflescope {

/// The encoding that the job names or else a byte order mark does. Empty for UTF-8.
std::string encodingOf(QByteArrayView start, const std::string& named);

/// The text as UTF-8. Bytes that are no character of the encoding become a byte that is none in UTF-8 either,
/// so that their line is a bad line like any other.
std::string decode(std::string_view bytes, const std::string& encoding, Progress& progress);

} // namespace shufflescope
