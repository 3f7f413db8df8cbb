#pragma once

#include "engine/run/model/records.h"

namespace shufflescope::findings {

class Inspection;

/// The records that the grouping comparator calls equal, wherever the partitioner and the sort put them.
struct TrueGroups {
    Buffer<RecordId> leaderOf; ///< The earliest record of each record's group.
    /// False if code was asked about likely pairs only, so that one group may still stand here as two.
    bool complete = true;
};

/// The grouping comparator must be consistent.
TrueGroups findTrueGroups(Inspection& inspection);

} // namespace shufflescope::findings
