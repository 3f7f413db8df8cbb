#pragma once

#include "engine/run/model/stage_view.h"
#include "engine/trace/trace.h"

namespace shufflescope {

/// The stages of a job's run, in order. Without a combiner, the engine sorts all records at once, and the map
/// tasks' runs are worked out from that order when a view first needs them.
std::vector<StageView> stagesOf(const Trace& trace);

} // namespace shufflescope
