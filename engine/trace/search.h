#pragma once

#include "engine/trace/trace.h"

namespace shufflescope {

/// The first row from `from` on, wrapping round, whose line or whose key as shown holds `text` in any letter
/// case.
std::optional<RowId> findRow(const Trace& trace, const QString& text, RowId from, Progress& progress);

} // namespace shufflescope
