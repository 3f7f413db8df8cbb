#pragma once

#include "engine/run/run.h"

namespace shufflescope::findings {

/// How two runs differ in the lines that they write, whatever the order of those lines.
struct OutputChange {
    std::optional<std::size_t> lost;   ///< A line of the first run that the second lacks.
    std::optional<std::size_t> gained; ///< A line that only the second has: the one most like `lost`.
};

/// Nothing if both write the same lines, but for rounding. Both runs must have finished.
std::optional<OutputChange> changeOfLines(const Run& before, const Run& after, Progress& progress);

/// Whether the outputs differ only in last printed digits, and agree once sums of doubles are exact. That
/// tells a mean on the edge between 0.12 and 0.13 from a choice between the values 0.12 and 0.13.
bool differOnlyByRounding(const Run& a, const Run& b, Progress& progress);

} // namespace shufflescope::findings
