#pragma once

#include "engine/stages/partition.h"

namespace shufflescope {

/// The records by partition, then by the sort comparator. Ties keep their input order.
struct Sorted {
    Buffer<RecordId> order; ///< The record at each Position.
    std::optional<Failure> failure;
};

using SortedPtr = std::shared_ptr<const Sorted>;

SortedPtr sortRecords(const Records& records, const Partitions& partitions, const Job& job, Progress& progress);

} // namespace shufflescope
