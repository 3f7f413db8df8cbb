#pragma once

#include "engine/stages/key_comparator.h"

namespace shufflescope {

/// Sorts each lane of `order` with a comparator that may lie or throw. Whatever it answers, every record stays
/// in its lane exactly once; if it is consistent, ties keep their order.
std::optional<Failure> mergeSort(std::span<RecordId> order, const std::vector<std::size_t>& laneStarts,
                                 const Records& records, const KeyComparator& comparator, Progress& progress);

/// The failure of a comparator that threw on these two keys.
Failure comparisonFailure(const Error& error, const Records& records, RecordId a, RecordId b);

} // namespace shufflescope
