#pragma once

#include <array>

namespace shufflescope {

/// The kinds of stage, in the order in which they happen. A run has each at most once. What a kind is called,
/// how it steps and what is said of it are its StageTraits, in engine/run/kinds.
enum class Stage { Input, Map, Partition, Sort, Combine, SpillMerge, Recombine, Copy, Merge, Group, Reduce };

inline constexpr auto allStages = [] {
    std::array<Stage, static_cast<std::size_t>(Stage::Reduce) + 1> stages{};
    for (std::size_t i = 0; i < stages.size(); ++i)
        stages[i] = static_cast<Stage>(i);
    return stages;
}();

} // namespace shufflescope
