#pragma once

#include <array>

namespace shufflescope {

/// The kinds of stage, in the order in which they happen. A run has each at most once. What a kind is called,
/// how it steps and what is said of it are its StageTraits, in engine/run/kinds.
enum class Stage { Input, Map, Partition, Sort, Group, Reduce };

inline constexpr std::array allStages{Stage::Input, Stage::Map,   Stage::Partition,
                                      Stage::Sort,  Stage::Group, Stage::Reduce};

} // namespace shufflescope
