#pragma once

#include "engine/remedies/subject.h"

namespace shufflescope::remedies {

/// The sort as a list of fields. For Java, that is what the code seems to aim at.
struct SortForm {
    std::vector<SortField> by;
    bool faithful = true; ///< Whether the code agreed on every pair of keys that it was asked about.
};

SortForm sortFormOf(const Subject& subject);

/// The same order with `leading` moved to its front, so that keys which share those fields stay together.
std::vector<SortField> ledBy(const Names& leading, std::vector<SortField> order);

} // namespace shufflescope::remedies
