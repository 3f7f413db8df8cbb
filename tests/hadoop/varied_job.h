#pragma once

#include "engine/job/job.h"

namespace shufflescope::test {

/// A random job in any input format, with some stages as Java, that Hadoop can run too.
Job variedJob(unsigned seed);

/// A job with several map tasks, and by turns a combiner, words or no reducers. Its output does not depend on
/// the order in which reducers merge their runs.
Job shufflingJob(unsigned seed);

} // namespace shufflescope::test
