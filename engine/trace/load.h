#pragma once

#include "engine/trace/trace.h"

/// How the records are spread over reducers and groups, cut down to what a chart can show.
namespace shufflescope {

/// Some neighbouring groups of a reducer, or of a few neighbouring reducers.
struct LoadSlice {
    Range positions;
    std::size_t groups = 0;
};

struct ReducerLoad {
    Range reducers;
    std::vector<LoadSlice> slices;
};

/// At most `mostBars` bars, each stacked from at most `mostSlices` slices.
std::vector<ReducerLoad> reducerLoads(const Trace& trace, std::size_t mostBars, std::size_t mostSlices);

/// The groups whose number of records is within `sizes`.
struct SizeClass {
    Range sizes;
    std::size_t groups = 0;
    CallId largest;
};

/// The sizes of the groups, in classes that double: 1, 2, 3 to 4, 5 to 8 and so on.
std::vector<SizeClass> groupSizeClasses(const Trace& trace);

} // namespace shufflescope
