#pragma once

#include "engine/input/warnings.h"

namespace shufflescope {

/// The part of inputWarnings that is about how cells are read and ordered.
std::vector<Error> cellWarnings(const Table& table, const GuessedSettings& guessed);

} // namespace shufflescope
