#pragma once

#include "engine/run/run.h"

namespace shufflescope::findings {

/// A line of the output for use in a sentence, or a word for there being none.
QString quotedLine(const Run& run, std::optional<std::size_t> line);

/// The call that wrote a line, or else the last one before it.
CallId callOfLine(const Run& run, std::size_t line);

} // namespace shufflescope::findings
