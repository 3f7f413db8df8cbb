#pragma once

#include "engine/input/parsing/plan.h"

namespace shufflescope {

/// The dialect of a csv or split input, if its separator is this one.
Dialect dialectWith(const std::string& separator, const InputSpec& input);

/// The separator that cuts most of the first rows into the same number of columns. Empty if there is one
/// column. `suffix` is that of the file's name, in lower case.
std::string detectSeparator(std::string_view text, const QString& suffix, const InputSpec& input);

/// Another separator that cuts the rows as evenly as `chosen`, where nothing shows which is meant.
std::string rivalSeparator(std::string_view text, const QString& suffix, const InputSpec& input,
                           const std::string& chosen);

} // namespace shufflescope
