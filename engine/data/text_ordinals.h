#pragma once

#include "engine/data/column.h"

namespace shufflescope {

/// Integers in the order of Hadoop's Text: unsigned bytes, a prefix first.
///
/// The prefix that all texts share is dropped and the bytes that occur are numbered, so a digit takes four bits
/// and a lower-case letter five. Texts that then fit in one integer are their own ordinals; others are ranked.
Ordinals textOrdinals(const Column& column, Progress& progress);

} // namespace shufflescope
