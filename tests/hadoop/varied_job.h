#pragma once

#include "engine/job/job.h"

namespace shufflescope::test {

/// A random job in any input format, with some stages as Java, that Hadoop can run too.
Job variedJob(unsigned seed);

} // namespace shufflescope::test
