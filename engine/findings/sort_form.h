#pragma once

#include "engine/findings/inspection.h"

namespace shufflescope::findings {

/// The sort as a list of fields. For Java, that is what the code seems to aim at.
struct SortForm {
    std::vector<SortField> by;
    bool faithful = true; ///< Whether the code agreed on every pair of keys that it was asked about.
};

SortForm sortFormOf(Inspection& inspection);

JobChange withSort(const Job& job, const std::vector<SortField>& by);

/// The same order with `leading` moved to its front, so that keys which share those fields stay together.
std::vector<SortField> ledBy(const Names& leading, std::vector<SortField> order);

} // namespace shufflescope::findings
