#pragma once

#include "engine/findings/finding.h"
#include "engine/trace/trace.h"

namespace shufflescope {

/// Runs every check that the trace allows, which may be of a job that failed part of the way. A finding comes
/// with a fix if one was tried and worked.
Report checkJob(const Trace& trace, Progress& progress);

/// The same, as if the job marked no finding as intended.
Report checkJobStrictly(Trace trace, Progress& progress);

} // namespace shufflescope
