#pragma once

#include "engine/job/job.h"
#include "engine/run/code_facts.h"

namespace shufflescope {

/// The job must be valid.
CodeFacts factsOf(const Job& job);

} // namespace shufflescope
