#pragma once

#include "engine/java/review.h"
#include "engine/run/code_probe.h"
#include "engine/trace/trace.h"

namespace shufflescope {

java::HookCode hookCodeOf(const Job& job, java::Hook hook);

/// The trace must outlive it.
std::unique_ptr<const CodeProbe> probeOf(const Trace& trace);

} // namespace shufflescope
