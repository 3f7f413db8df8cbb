#pragma once

#include "engine/input/table.h"
#include "engine/job/fetch_order.h"
#include "engine/run/model/records.h"

namespace shufflescope {

/// Which rows and records each map task has. Tasks are numbered in the order of the input.
struct MapTasks {
    std::vector<std::size_t> rowStarts;    ///< The first row of each task, then the number of rows.
    std::vector<std::size_t> recordStarts; ///< The same for the records that they emitted.
    std::size_t spill = 0;                 ///< Records to a spill, or 0 for one spill.

    std::size_t count() const { return rowStarts.size() - 1; }
    Range records(std::size_t task) const { return {recordStarts[task], recordStarts[task + 1]}; }
    std::size_t spillsOf(std::size_t task) const;
    std::size_t mostSpills() const;
    /// The first record of each spill of each task, then the number of records.
    std::vector<std::size_t> spillStarts() const;
};

/// A task for each of Hadoop's splits of the input.
MapTasks cutIntoTasks(const Table& table, const Records& records, const ShuffleSpec& shuffle);

} // namespace shufflescope
