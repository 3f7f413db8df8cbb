#pragma once

#include "engine/input/sources/source.h"
#include "engine/job/uri.h"

namespace shufflescope {

/// Enough of an input of any size to work out how it is written: its first local files, and of a large one only
/// the first lines.
SourcePtr loadSample(const SourceSpec& spec, Progress& progress);

} // namespace shufflescope
