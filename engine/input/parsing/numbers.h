#pragma once

#include "engine/input/parsing/spelling.h"

namespace shufflescope {

/// Reads 12, +012, 1,234,567, 1 234 or 12.0. `text` has no blanks around it.
CellFault parseWhole(std::string_view text, std::optional<Decimal> decimal, Clues& clues, std::int64_t& out);

/// Reads what Java's parseDouble does, and numbers with grouped digits, a decimal comma or a currency sign.
CellFault parseDouble(std::string_view text, std::optional<Decimal> decimal, Clues& clues, double& out);

} // namespace shufflescope
