#pragma once

#include "engine/run/run.h"

namespace shufflescope {

struct Counter {
    const char* id; ///< As `run --json` prints it.
    QString label;
    std::size_t value;
};

/// What crosses from the map tasks to the reducers.
struct Copied {
    std::size_t records = 0;
    std::size_t bytes = 0; ///< As Hadoop counts "Reduce shuffle bytes", with each field as its Writable.
};

/// It reads every text that is copied.
Copied copiedIn(const Run& run);
/// What would cross if the job had no combiner: all that the mappers emit.
Copied copiedWithoutCombiner(const Run& run);

/// Hadoop's counters for the stages that ran, and the number of bad lines skipped.
std::vector<Counter> counters(const Run& run);

} // namespace shufflescope
