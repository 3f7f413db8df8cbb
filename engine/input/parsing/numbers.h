#pragma once

#include "engine/input/parsing/spelling.h"

namespace shufflescope {

/// Reads 12, +012, 1,234,567, 1 234 or 12.0. `text` has no blanks around it.
CellFault parseWhole(std::string_view text, std::optional<Decimal> decimal, Clues& clues, std::int64_t& out);

/// Reads what Java's parseDouble does, and numbers with grouped digits, a decimal comma or a currency sign.
CellFault parseDouble(std::string_view text, std::optional<Decimal> decimal, Clues& clues, double& out);

/// A number with all its digits: `sign` × 0.`digits` × 10^`exponent`.
struct ExactNumber {
    int sign = 0;
    std::int64_t exponent = 0;
    std::string digits; ///< Without zeros at either end.

    bool operator==(const ExactNumber&) const = default;
    bool operator<(const ExactNumber& other) const;
};

/// Reads what parseDouble does, without rounding. Zero for any other text.
ExactNumber parseExactly(std::string_view text, std::optional<Decimal> decimal);

} // namespace shufflescope
