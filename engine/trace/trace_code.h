#pragma once

#include "engine/run/code_trace.h"
#include "engine/run/run.h"
#include "engine/trace/trace.h"

namespace shufflescope {

/// Runs again the Java behind one step of `run`, which is the view of `trace`.
CodeTrace traceCodeOf(const Trace& trace, const Run& run, Step step, Progress& progress);

} // namespace shufflescope
