#pragma once

#include "engine/run/logic.h"
#include "engine/trace/trace.h"

namespace shufflescope {

/// The engine's answers about a job's forms and Java. The trace must have records.
std::shared_ptr<const Logic> logicOf(const Trace& trace);

} // namespace shufflescope
