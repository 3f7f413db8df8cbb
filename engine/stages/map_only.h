#pragma once

#include "engine/stages/map_tasks.h"
#include "engine/stages/reduce.h"

namespace shufflescope {

/// The output of a job without reducers: each task's records as they were emitted, in a part of its own.
ReductionPtr writeAsMapped(const RecordsPtr& records, const MapTasks& tasks, const Job& job,
                           Progress& progress);

} // namespace shufflescope
