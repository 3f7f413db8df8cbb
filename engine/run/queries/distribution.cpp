#include "engine/run/queries/distribution.h"

#include "engine/base/parallel.h"

#include <algorithm>

namespace shufflescope {

std::vector<GroupSlice> slicesOf(const Run& run, PartitionId reducer, std::size_t mostSlices) {
    const Groups& groups = run.calls();
    const Range calls = groups.calls(reducer);
    // Small groups are merged into a few slices with room for their counts, and a large one always stands
    // alone.
    const std::size_t sliceRecords =
        calls.size() <= mostSlices ? 0 : run.stage(Stage::Group).lane(reducer).size() * 2 / 5 + 1;
    std::vector<GroupSlice> slices;
    for (std::size_t call = calls.begin; call < calls.end;) {
        const std::size_t end = firstWhere({call + 1, calls.end}, [&](std::size_t last) {
            return groups.starts[last + 1] - groups.starts[call] > sliceRecords;
        });
        slices.push_back({{groups.starts[call], groups.starts[end]}, end - call});
        call = end;
    }
    return slices;
}

std::vector<PartitionId> reducersBySize(const Run& run) {
    std::vector<PartitionId> reducers(run.reducers());
    for (std::size_t i = 0; i < reducers.size(); ++i)
        reducers[i] = PartitionId(i);
    std::ranges::stable_sort(reducers, std::greater(),
                             [&](PartitionId reducer) { return run.stage(Stage::Group).lane(reducer).size(); });
    return reducers;
}

std::vector<SizeClass> groupSizeClasses(const Run& run) {
    std::vector<SizeClass> classes;
    for (std::size_t call = 0; run.stage(Stage::Reduce).reached() && call < run.calls().count(); ++call) {
        const std::size_t size = run.calls().positions(CallId(call)).size();
        const auto index = static_cast<std::size_t>(std::bit_width(size - 1));
        while (classes.size() <= index)
            classes.push_back(
                {{classes.empty() ? 1 : classes.back().sizes.end, (std::size_t{1} << classes.size()) + 1}});
        SizeClass& found = classes[index];
        if (found.groups++ == 0 || size > run.calls().positions(found.largest).size())
            found.largest = CallId(call);
    }
    classes.erase(classes.begin(), std::ranges::find_if(classes, &SizeClass::groups));
    return classes;
}

} // namespace shufflescope
