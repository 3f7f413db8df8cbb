#pragma once

#include "engine/trace/trace.h"

namespace shufflescope {

struct Counter {
    const char* id; ///< As `run --json` prints it.
    QString label;
    std::size_t value;
};

/// Hadoop's counters for the stages that ran, and the number of bad lines skipped.
std::vector<Counter> counters(const Trace& trace);

/// The bad rows that the job passed over.
std::span<const RowId> skippedRows(const Trace& trace);

} // namespace shufflescope
