#pragma once

#include "engine/stages/partition.h"

namespace shufflescope {

/// The records by partition, then by the sort comparator. Ties keep their input order.
struct Sorted {
    Buffer<RecordId> order; ///< The record at each Position.
    /// For a sort by fields: their columns, and how many of them each position has in common with the one
    /// before. Later stages then need not fetch those again, from all over memory.
    std::vector<const Column*> fields;
    Buffer<std::uint8_t> sharedFields;
    std::optional<Failure> failure;
};

using SortedPtr = std::shared_ptr<const Sorted>;

/// `taskStarts` has the first record of each map task, so that ties can follow the job's order of fetching.
SortedPtr sortRecords(const Records& records, const Partitions& partitions,
                      const std::vector<std::size_t>& taskStarts, const Job& job, Progress& progress);

} // namespace shufflescope
