#pragma once

#include "engine/input/table.h"

namespace shufflescope {

/// Guesses about the input that a user may not expect, each with its line: rows taken for titles or totals, and
/// sort fields that are text although they hold mostly numbers or dates.
std::vector<Error> doubtsAbout(const Table& table, const Names& guessedSortFields);

} // namespace shufflescope
