#pragma once

#include "engine/data/value.h"

#include <optional>

/// The cells that only an order field reads.
namespace shufflescope {

/// 9:05, 10:30:15.5 or 2:00 PM in seconds. Hours may pass 24, as in a duration.
std::optional<double> secondsOfClock(std::string_view cell);

/// The number of 5 kg or 12A, without its unit. Other cells are returned whole.
std::string_view withoutUnit(std::string_view cell);

/// Reads a month without a day, such as Mar 2024 or 2024-3, as its first day.
bool parseMonth(std::string_view cell, Value& out);

/// What may be a date without a year, such as Jun 14 15:16:01, in a year that has every day.
std::optional<std::string> withLeapYear(std::string_view cell);

} // namespace shufflescope
