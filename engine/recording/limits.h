#pragma once

#include <cstddef>
#include <cstdint>

namespace shufflescope::recording {

inline constexpr std::uint32_t version = 1;

// The limits that docs/performance.md states.
inline constexpr std::size_t mostBytes = 1'000'000'000;
inline constexpr std::size_t mostItems = 10'000'000; ///< Rows, records, and lines of output, each.
inline constexpr std::size_t mostNameBytes = 1'000;
inline constexpr std::size_t mostSentenceBytes = 100'000;
inline constexpr std::size_t mostFindings =
    1'000; ///< Also of checks that passed, and of one finding's records.

/// These throw an Error that states the limit.
void checkBytes(std::size_t bytes);
void checkItems(std::size_t items);

} // namespace shufflescope::recording
