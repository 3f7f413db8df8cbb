#pragma once

#include "engine/input/parsing/plan.h"
#include "engine/input/sources/source.h"

namespace shufflescope {

/// Works out all that `input` leaves open about the shape of the source.
ReadPlan planReading(const Source& source, const InputSpec& input, Progress& progress);

/// The suffix of the file that speaks for all, in lower case and without .gz or .bz2.
QString sampleSuffix(const Source& source);

} // namespace shufflescope
