#pragma once

#include "engine/run/model/records.h"
#include "engine/run/model/reduction.h"

namespace shufflescope {

/// A cell of a line that a combiner wrote, as a value of the field that it stands for. An average of whole
/// numbers loses its fraction, as in Java. Throws if the field cannot hold it.
Value asFieldValue(const Value& cell, const Field& field, bool byJava);

} // namespace shufflescope
