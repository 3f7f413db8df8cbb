#pragma once

#include "engine/trace/trace.h"

/// How the records are spread over reducers and groups, cut down to what a chart can show.
namespace shufflescope {

/// Some neighbouring groups of a reducer.
struct LoadSlice {
    Range positions;
    std::size_t groups = 0;
};

/// A slice for each of a reducer's groups or, if there are more than `mostSlices`, at most five slices.
std::vector<LoadSlice> loadOf(const Trace& trace, PartitionId reducer, std::size_t mostSlices);

/// The reducers, from the one with the most records to the one with the fewest.
std::vector<PartitionId> reducersByLoad(const Partitions& partitions);

/// The groups whose number of records is within `sizes`.
struct SizeClass {
    Range sizes;
    std::size_t groups = 0;
    CallId largest;
};

/// The sizes of the groups, in classes that double: 1, 2, 3 to 4, 5 to 8 and so on.
std::vector<SizeClass> groupSizeClasses(const Trace& trace);

} // namespace shufflescope
