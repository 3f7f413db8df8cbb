#pragma once

#include "engine/java/java.h"
#include "engine/trace/trace.h"

namespace shufflescope {

/// The hook's form as Java that gives the same result on this trace's records. Throws where Java cannot, or
/// where the job did not run as far as records.
std::string formAsJava(const Trace& trace, java::Hook hook);

} // namespace shufflescope
