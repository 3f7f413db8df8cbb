#pragma once

#include "engine/input/parsing/spelling.h"

namespace shufflescope {

/// Reads the usual spellings of a date, with or without a time and a zone. A time with a zone becomes UTC.
CellFault parseDate(std::string_view text, std::optional<DateOrder> order, Clues& clues, Value& out);

/// Reads a date by a pattern in the letters of Java's DateTimeFormatter: y u M d E H h m s S a X x Z z.
CellFault parseDate(std::string_view text, std::string_view pattern, Value& out);

/// The digits of a second that a date's value has no room for, without the zeros at their end.
std::string_view beyondMicroseconds(std::string_view date);

/// The first letter of the pattern that parseDate does not know, if any.
std::optional<char> unknownPatternLetter(std::string_view pattern);

} // namespace shufflescope
