#pragma once

#include "engine/base/limits.h"

#include <cstdint>

/// The limits that docs/java.md states. A step is about one operator, or a few nanoseconds.
namespace shufflescope::java::budget {

inline constexpr std::size_t codeBytes = 100'000;
inline constexpr std::size_t nesting = 200;

inline constexpr std::int64_t steps = 10'000'000;
inline constexpr std::int64_t stepsPerValue = 2'000;
/// How much of that a reducer can save up, so that an endless loop late in a large group still ends soon.
inline constexpr std::int64_t savedStepsPerValue = 100;
/// What all reducers have together, so that many reducers do not multiply a call's steps.
inline constexpr std::int64_t sharedSteps = 200'000'000;
inline constexpr std::int64_t sharedStepsPerRecord = 20'000;
/// The price of an emit or a write, which bounds how many one call can make.
inline constexpr std::size_t stepsPerLine = 20;
inline constexpr std::int64_t stepsBetweenCancelChecks = 100'000;

inline constexpr std::size_t stringBytes = limits::lineBytes;
inline constexpr std::size_t liveBytes = std::size_t{64} << 20;

inline constexpr std::size_t pathSteps = 200;
inline constexpr std::size_t tracedVariables = 64;

} // namespace shufflescope::java::budget
