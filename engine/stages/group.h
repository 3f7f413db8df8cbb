#pragma once

#include "engine/run/model/groups.h"
#include "engine/stages/sort.h"

namespace shufflescope {

GroupsPtr groupRecords(const Records& records, const Partitions& partitions, const Sorted& sorted,
                       const Job& job, Progress& progress);

/// The same for any comparator and lanes. No group reaches over two lanes.
Groups groupNeighbours(const Records& records, const Sorted& sorted, const std::vector<std::size_t>& laneStarts,
                       const KeyComparator& comparator, Progress& progress);

} // namespace shufflescope
