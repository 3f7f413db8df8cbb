#pragma once

#include "engine/run/model/records.h"

namespace shufflescope {

/// The same records, with the doubles of their values rounded to 30 bits of the largest. Sums of up to eight
/// million of those are exact, and so the same in any order.
RecordsPtr withExactSums(const Records& records, Progress& progress);

} // namespace shufflescope
