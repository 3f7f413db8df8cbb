#pragma once

#include "engine/trace/trace.h"

namespace shufflescope::hadoop {

/// Row.java, which reads lines as the trace's table did. What was worked out from the data is written into it.
/// Throws for what Hadoop cannot read in the same way.
std::string rowClass(const Trace& trace);

/// Whether the job reads `offset`, or has lines above its rows, which the exported reader knows by their
/// offsets.
bool needsOffsets(const Trace& trace);

} // namespace shufflescope::hadoop
