#pragma once

#include "engine/findings/checks.h"

namespace shufflescope::findings {

/// Runs and checks the job under each remedy of one verdict. Of those that remove its finding, returns the
/// first that leaves the fewest warnings and errors. A large input is tried on the proof and a sample.
std::optional<JobChange> chooseFix(const Inspection& inspection, const std::vector<Verdict>& verdicts,
                                   std::size_t check);

} // namespace shufflescope::findings
