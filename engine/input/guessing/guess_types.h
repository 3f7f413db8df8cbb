#pragma once

#include "engine/input/sources/source.h"

namespace shufflescope {

/// Gives each field the narrowest type that reads every one of its cells, in all the rows, without loss.
void guessTypes(const Source& source, InputSpec& input, Progress& progress);

} // namespace shufflescope
