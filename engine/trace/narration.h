#pragma once

#include "engine/trace/timeline.h"

namespace shufflescope {

/// What a step does, as a plain sentence with its real values.
QString narrate(const Trace& trace, Step step);

} // namespace shufflescope
