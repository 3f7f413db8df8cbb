#pragma once

#include "engine/recording/recording.h"

namespace shufflescope::test {

/// All that the views can say of a run and its report, a line for each thing: every stage, step, reason,
/// question, counter, finding and line of output.
std::string allThatIsTold(const Run& run, const Report& report);

} // namespace shufflescope::test
