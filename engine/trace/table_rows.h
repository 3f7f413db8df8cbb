#pragma once

#include "engine/input/table.h"
#include "engine/run/model/input_rows.h"

namespace shufflescope {

/// A table as the input of a run.
std::shared_ptr<const InputRows> rowsOf(TablePtr table, BadRecords badRecords);

} // namespace shufflescope
