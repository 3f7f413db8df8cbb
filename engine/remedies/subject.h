#pragma once

#include "engine/findings/inspection.h"
#include "engine/trace/trace.h"

namespace shufflescope::remedies {

/// The job to mend: its trace, and what the checks worked out about it.
struct Subject {
    const Trace& trace;
    findings::Inspection& inspection;

    /// Whether a changed job can be tried on the whole input, and not only on a sample.
    bool isSmall() const {
        return std::max(trace.records->size, trace.table->rowCount()) <= findings::smallInput;
    }
};

} // namespace shufflescope::remedies
