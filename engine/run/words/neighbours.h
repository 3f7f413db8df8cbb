#pragma once

#include "engine/run/run.h"

namespace shufflescope {

// What a stage's comparator says of the key at a position and the key before it, with the real values.

bool tiesWithPrevious(const Run& run, const StageView& stage, std::size_t position);

/// Such as "year is equal, so temp decides: -3 < 18".
QString sortReason(const Run& run, Stage stage, std::size_t position);

/// Such as "year differs: 1990 ≠ 1992".
QString groupReason(const Run& run, Stage stage, std::size_t position);

/// Such as "after (1991, -3): …", for a position among at least two `sorted` ones.
QString placeAmongSorted(const Run& run, Stage stage, Range sorted, std::size_t position);

/// The first keys of `sorted`, as answers to "which comes next?". None if another key ties with the first,
/// since Hadoop may put that one first too.
QStringList nextKeys(const Run& run, Stage stage, Range sorted);

} // namespace shufflescope
