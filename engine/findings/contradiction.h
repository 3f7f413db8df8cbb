#pragma once

#include "engine/findings/inspection.h"

namespace shufflescope::findings {

/// Looks for keys on which a comparator contradicts itself: one that differs from itself, two that fail
/// symmetry or three that fail transitivity. Of a grouping comparator only "equal" counts. Empty if none is
/// found.
std::vector<RecordId> findContradiction(Inspection& inspection, Comparator comparator);

} // namespace shufflescope::findings
