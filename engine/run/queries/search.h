#pragma once

#include "engine/run/run.h"

namespace shufflescope {

/// The first row from `from` on, wrapping round, whose line or whose key as shown holds `text` in any letter
/// case.
std::optional<RowId> findRow(const Run& run, const QString& text, RowId from, Progress& progress);

} // namespace shufflescope
