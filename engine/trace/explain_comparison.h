#pragma once

#include "engine/run/logic.h"
#include "engine/stages/key_comparator.h"

namespace shufflescope {

/// Compares two keys, and notes each field or statement on the way.
KeyComparison explainComparison(KeyComparator comparator, KeyPair pair);

} // namespace shufflescope
