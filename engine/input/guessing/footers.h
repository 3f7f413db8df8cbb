#pragma once

#include "engine/input/guessing/dialect.h"

#include <span>

namespace shufflescope {

/// How many of `rows`, which follow a header, belong to it: rules such as `----`, and a row of units.
std::size_t countSubheadings(std::span<const Names> rows);

/// Where the rows of one file end: before a total, a rule or a closing remark such as `(3 rows)`. Only a table
/// with a header has those, and only if `input.skip` leaves its margins to be worked out.
std::size_t endOfRows(std::string_view text, const FileLayout& layout, const InputSpec& input,
                      const Splitter& splitter);

} // namespace shufflescope
