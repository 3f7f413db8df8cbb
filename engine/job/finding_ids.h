#pragma once

#include "engine/data/field_names.h"

namespace shufflescope {

/// The findings that a job can mark as intended: all of them.
inline const Names& findingIds() {
    static const Names ids{"inconsistent-comparator",
                           "lossy-comparison",
                           "values-read-twice",
                           "reused-object",
                           "illegal-partition",
                           "split-group",
                           "scattered-group",
                           "missing-grouping",
                           "number-as-text",
                           "order-dependent",
                           "reducer-dependent",
                           "combiner-changes-result",
                           "key-changes",
                           "skew",
                           "no-total-order"};
    return ids;
}

} // namespace shufflescope
