#pragma once

#include "engine/run/run.h"

namespace shufflescope {

struct Counter {
    const char* id; ///< As `run --json` prints it.
    QString label;
    std::size_t value;
};

/// Hadoop's counters for the stages that ran, and the number of bad lines skipped.
std::vector<Counter> counters(const Run& run);

} // namespace shufflescope
