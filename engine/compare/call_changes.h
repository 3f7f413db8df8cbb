#pragma once

#include "engine/compare/matching.h"

namespace shufflescope {

/// Marks the calls that hold other records or hold them in another order, and the records that open a call in
/// one job only. Records that only one job emits are left out of account.
void markCalls(Both<const Run&> runs, const RecordMatch& match, Both<Changes>& changes, Progress& progress);

} // namespace shufflescope
