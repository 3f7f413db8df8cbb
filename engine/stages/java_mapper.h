#pragma once

#include "engine/input/table.h"
#include "engine/run/model/records.h"

namespace shufflescope {

/// Runs `map.where` and `map.java` on the good rows before `records.rowsMapped`. Sets the records' rows and any
/// failure, and returns a column for each of `map.fields`.
std::vector<ColumnPtr> mapWithJava(const Table& table, const Job& job, Records& records, Progress& progress);

} // namespace shufflescope
