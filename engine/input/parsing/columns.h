#pragma once

#include "engine/job/job.h"

namespace shufflescope {

/// The index of the column that a field reads: by its number, by a name in `header`, or else by the field's
/// `place` in its list. Throws if there is no such name, or several.
std::size_t findColumn(const FieldSpec& field, std::size_t place, const Names& header, const QString& file);

} // namespace shufflescope
