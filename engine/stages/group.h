#pragma once

#include "engine/run/model/groups.h"
#include "engine/stages/sort.h"

namespace shufflescope {

GroupsPtr groupRecords(const Records& records, const Partitions& partitions, const Sorted& sorted,
                       const Job& job, Progress& progress);

} // namespace shufflescope
