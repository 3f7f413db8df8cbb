#pragma once

#include "engine/input/parsing/splitter.h"

namespace shufflescope {

/// Finds a `sep=` line, the title and the header, as far as `input` leaves them open. The rows reach to the end
/// of the text.
FileLayout findHeader(std::string_view text, const InputSpec& input, const Splitter& splitter);

} // namespace shufflescope
