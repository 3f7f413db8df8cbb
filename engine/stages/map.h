#pragma once

#include "engine/input/table.h"
#include "engine/run/model/records.h"

namespace shufflescope {

/// Makes a key and a value of each row. A bad row is skipped, or is where the result stops.
RecordsPtr mapRows(const Table& table, const Job& job, Progress& progress);

} // namespace shufflescope
