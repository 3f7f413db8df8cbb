#pragma once

#include "engine/data/column.h"

/// Numbers that a text column holds.
namespace shufflescope::findings {

/// The number that is all of `text`, written plainly: 12, -0.5 or 1e9.
std::optional<double> numberIn(std::string_view text);

/// The narrowest type that holds every entry. Nothing, unless each is a number or empty.
std::optional<Type> numberTypeOf(const Column& column, Progress& progress);

ColumnPtr asNumbers(const Column& column, Type type, Progress& progress);

} // namespace shufflescope::findings
