#pragma once

#include <cstddef>

/// The limits that docs/performance.md states.
namespace shufflescope::limits {

inline constexpr std::size_t lineBytes = (std::size_t{1} << 24) - 1;
inline constexpr std::size_t fields = 16'384;
inline constexpr std::size_t records = 2'000'000'000;
inline constexpr int reducers = 10'000;
inline constexpr std::size_t mapTasks = 10'000;
inline constexpr std::size_t tomlKeyParts = 32;
inline constexpr std::size_t tomlTables = 50'000;
inline constexpr std::size_t scenes = 500;
/// The jobs of all the scenes of a lesson together, without their data.
inline constexpr std::size_t lessonJobBytes = std::size_t{16} << 20;

} // namespace shufflescope::limits
