#pragma once

#include "engine/compare/difference.h"

namespace shufflescope {

/// Counts the marks in `difference.changes`, and puts them into words as its sections and verdict.
void describeChanges(Both<const Run&> runs, std::size_t mostListed, Difference& difference, Progress& progress);

} // namespace shufflescope
