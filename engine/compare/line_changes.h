#pragma once

#include "engine/compare/changes.h"
#include "engine/run/run.h"

namespace shufflescope {

/// Marks the lines that one job writes more often than the other, to another part file or in another order.
/// Lines are told apart by a 64-bit hash of their text, so the output is never held in memory.
void markLines(Both<const Run&> runs, Both<Changes>& changes, Progress& progress);

/// One line of output as it is written, without its line end.
std::string writtenLine(const Run& run, std::size_t line, Detail detail);

} // namespace shufflescope
