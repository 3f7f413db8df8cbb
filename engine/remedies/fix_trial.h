#pragma once

#include "engine/findings/checks.h"
#include "engine/remedies/proposals.h"

namespace shufflescope::remedies {

/// Runs and checks the job under each proposal for the fault in `results[check]`. Of those that remove it,
/// returns the first that leaves the fewest warnings and errors. A large input is tried on the proof and a
/// sample.
std::optional<JobChange> chooseFix(const Subject& subject, const std::vector<findings::CheckResult>& results,
                                   std::size_t check, const Proposals& proposals);

} // namespace shufflescope::remedies
