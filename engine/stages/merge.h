#pragma once

#include "engine/stages/combine.h"

namespace shufflescope {

/// Merges the runs that a combiner wrote, for each reducer. As in Hadoop, they are not sorted again, so keys
/// that the combiner put out of order stay so. Ties go to the run that is fetched first.
SortedPtr mergeRuns(const Combined& combined, const Job& job, Progress& progress);

/// The same within each map task, for the runs of its spills.
SortedPtr mergeSpills(const Combined& combined, const Job& job, Progress& progress);

} // namespace shufflescope
