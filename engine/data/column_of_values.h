#pragma once

#include "engine/data/column.h"

namespace shufflescope {

ColumnPtr columnOfValues(Type type, const std::vector<Value>& values, Progress& progress);

} // namespace shufflescope
