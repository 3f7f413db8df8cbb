#pragma once

#include "engine/hadoop/template.h"
#include "engine/trace/trace.h"

namespace shufflescope::hadoop {

/// What the driver and the README say about the job. Throws if Hadoop cannot cut the input as the job does.
Blanks driverBlanks(const Trace& trace);

/// Whether the output can depend on where the input is cut, beyond the order of ties.
bool dependsOnSplits(const Job& job);

} // namespace shufflescope::hadoop
