#pragma once

#include "engine/stages/map_tasks.h"
#include "engine/stages/sort.h"

namespace shufflescope {

// A run is the sorted records that one map task, or one of its spills, has for one reducer.

/// The records of `order` gathered by which of the ranges between `starts` holds their ids. Within a range they
/// keep their order, so this turns the reducers' sorted input into each task's or each spill's runs.
Buffer<RecordId> gatherByRange(std::span<const RecordId> order, const std::vector<std::size_t>& starts,
                               Progress& progress);

/// The records by reducer, then by task in the order of `tasks`, and within a task as in `byTask`.
Buffer<RecordId> gatherByReducer(std::span<const RecordId> byTask, const Partitions& partitions,
                                 const std::vector<std::size_t>& taskStarts,
                                 const std::vector<std::size_t>& tasks, Progress& progress);

/// Where each run starts in an order that is gathered by `starts`, then the number of records.
std::vector<std::size_t> runStartsOf(std::span<const RecordId> order, const Partitions& partitions,
                                     const std::vector<std::size_t>& starts);

} // namespace shufflescope
