#include "engine/trace/load.h"

#include "engine/base/parallel.h"

#include <algorithm>

namespace shufflescope {

std::vector<ReducerLoad> reducerLoads(const Trace& trace, std::size_t mostBars, std::size_t mostSlices) {
    std::vector<ReducerLoad> bars;
    if (!trace.reduction)
        return bars;
    const Groups& groups = *trace.groups;
    const std::size_t reducers = trace.partitions->reducers();
    const std::size_t perBar = blockCount(reducers, mostBars);
    for (std::size_t first = 0; first < reducers; first += perBar) {
        ReducerLoad& bar = bars.emplace_back(ReducerLoad{{first, std::min(reducers, first + perBar)}});
        const Range calls{groups.laneStarts[bar.reducers.begin], groups.laneStarts[bar.reducers.end]};
        const std::size_t records = groups.starts[calls.end] - groups.starts[calls.begin];
        // Small groups are merged, and a large one always stands alone.
        const std::size_t sliceRecords = calls.size() <= mostSlices ? 0 : 2 * records / mostSlices + 1;
        for (std::size_t call = calls.begin; call < calls.end;) {
            const std::size_t end = firstWhere({call + 1, calls.end}, [&](std::size_t last) {
                return groups.starts[last + 1] - groups.starts[call] > sliceRecords;
            });
            bar.slices.push_back({{groups.starts[call], groups.starts[end]}, end - call});
            call = end;
        }
    }
    return bars;
}

std::vector<SizeClass> groupSizeClasses(const Trace& trace) {
    std::vector<SizeClass> classes;
    for (std::size_t call = 0; trace.reduction && call < trace.groups->count(); ++call) {
        const std::size_t size = trace.groups->positions(CallId(call)).size();
        const auto index = static_cast<std::size_t>(std::bit_width(size - 1));
        while (classes.size() <= index)
            classes.push_back(
                {{classes.empty() ? 1 : classes.back().sizes.end, (std::size_t{1} << classes.size()) + 1}});
        SizeClass& found = classes[index];
        if (found.groups++ == 0 || size > trace.groups->positions(found.largest).size())
            found.largest = CallId(call);
    }
    classes.erase(classes.begin(), std::ranges::find_if(classes, &SizeClass::groups));
    return classes;
}

} // namespace shufflescope
