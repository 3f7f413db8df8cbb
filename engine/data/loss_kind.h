#pragma once

namespace shufflescope {

/// The ways in which a comparator can lose the difference between two keys.
enum class LossKind { Wraps, DropsFraction, HashCodes };

} // namespace shufflescope
