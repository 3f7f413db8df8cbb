#pragma once

#include "engine/run/run.h"

/// How the records are spread over reducers and groups, cut down to what a chart can show.
namespace shufflescope {

/// Some neighbouring groups of a reducer.
struct GroupSlice {
    Range positions;
    std::size_t groups = 0;
};

/// A slice for each of a reducer's groups or, if there are more than `mostSlices`, at most five slices.
std::vector<GroupSlice> slicesOf(const Run& run, PartitionId reducer, std::size_t mostSlices);

/// The reducers, from the one with the most records to the one with the fewest.
std::vector<PartitionId> reducersBySize(const Run& run);

/// The groups whose number of records is within `sizes`.
struct SizeClass {
    Range sizes;
    std::size_t groups = 0;
    CallId largest;
};

/// The sizes of the groups, in classes that double: 1, 2, 3 to 4, 5 to 8 and so on.
std::vector<SizeClass> groupSizeClasses(const Run& run);

} // namespace shufflescope
