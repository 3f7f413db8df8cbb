#pragma once

#include "engine/run/run.h"
#include "engine/trace/trace.h"

namespace shufflescope {

/// A job's trace as a run. The two share their results, so this costs next to nothing.
Run viewOf(const Trace& trace);

} // namespace shufflescope
