#pragma once

#include "engine/job/job.h"

namespace shufflescope {

/// The tasks in the order in which reducers fetch their runs.
std::vector<std::size_t> fetchOrderOf(std::size_t tasks, const ShuffleSpec& shuffle);

} // namespace shufflescope
