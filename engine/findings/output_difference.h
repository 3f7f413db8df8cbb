#pragma once

#include "engine/trace/trace.h"

namespace shufflescope::findings {

/// How the outputs of two runs on the same records differ. Doubles that differ only by rounding count as equal,
/// since the order of a sum changes its last digits.
struct OutputDifference {
    bool orderOnly = false; ///< The same lines are written.
    std::size_t line = 0;   ///< The first that differs. One of the outputs may end before it.
};

std::optional<OutputDifference> compareOutputs(const Trace& before, const Trace& after, Progress& progress);

/// A line of the output for use in a sentence, or a word for there being none.
QString lineText(const Trace& trace, std::size_t line);

/// The call that wrote a line, or else the last one before it.
CallId callOfLine(const Trace& trace, std::size_t line);

} // namespace shufflescope::findings
