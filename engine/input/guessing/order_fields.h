#pragma once

#include "engine/input/sources/source.h"

namespace shufflescope {

/// 9:05, 10:30:15.5 or 2:00 PM in seconds. Hours may pass 24, as in a duration.
std::optional<double> secondsOfClock(std::string_view cell);

/// The number of 5 kg or 12A, without its unit. Other cells are returned whole.
std::string_view withoutUnit(std::string_view cell);

/// Reads a month without a day, such as Mar 2024 or 2024-3, as its first day.
bool parseMonth(std::string_view cell, Value& out);

/// Adds an order field for each of the `wanted` text fields that holds mostly numbers, times or dates, so that
/// 9 kg can sort before 10 kg, and a stray word does not turn the order of all the others into that of text.
void addOrderFields(const Source& source, const Names& wanted, InputSpec& input);

} // namespace shufflescope
