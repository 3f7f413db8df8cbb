#pragma once

#include <string>
#include <string_view>

namespace shufflescope::hadoop {

/// Rewrites a valid `input.pattern`, which RE2 runs here, so that java.util.regex finds the same groups in any
/// line. Groups lose their names. Throws if there is no such pattern.
std::string javaPattern(std::string_view pattern);

} // namespace shufflescope::hadoop
