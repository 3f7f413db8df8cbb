#pragma once

#include "engine/run/run.h"
#include "engine/trace/trace.h"

namespace shufflescope {

/// What a job's code answered, found by asking it again. The trace must have records.
std::shared_ptr<const Decisions> decisionsOf(const Trace& trace, const Run::Parts& parts);

} // namespace shufflescope
