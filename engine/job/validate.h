#pragma once

#include "engine/job/job.h"

namespace shufflescope {

/// Throws a settingError for the first thing that is wrong with the job, as far as it shows without the data.
void validate(const Job& job);

/// The same without the Java, so that a job which was saved with a fault in its code opens to be mended.
void validateSettings(const Job& job);

} // namespace shufflescope
