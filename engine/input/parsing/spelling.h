#pragma once

#include "engine/job/job.h"

namespace shufflescope {

enum class CellFault : std::uint8_t {
    None,
    NotOfType,
    OutOfRange,
    UnclearDecimal,  ///< 1,234 may be a little over one or a little over a thousand.
    UnclearDateOrder ///< 01/02/2024 may be in January or in February.
};

/// How the numbers or dates of one column are written, where more than one way is usual.
struct Spelling {
    std::optional<Decimal> decimal;
    std::optional<DateOrder> dateOrder;
};

/// What the cells of a column have shown of its Spelling so far, as a set of bits.
using Clues = unsigned;

namespace clue {
inline constexpr Clues decimalPoint = 1;
inline constexpr Clues decimalComma = 2;
inline constexpr Clues dayFirst = 4;
inline constexpr Clues monthFirst = 8;
/// A cell had two readings. If the other cells settle which is meant, the column must be read again.
inline constexpr Clues unclear = 16;
/// Like `unclear`, for 1.234: it is read with a decimal point unless other cells have a decimal comma.
inline constexpr Clues assumedPoint = 32;
/// A cell has more digits than its value holds.
inline constexpr Clues rounded = 64;
/// A date is three short numbers, as in 24-03-15, and was read with the year last.
inline constexpr Clues shortYear = 128;
/// Such a date cannot be read with the year first.
inline constexpr Clues notYearFirst = 256;
inline constexpr Clues noYear = 512;
} // namespace clue

} // namespace shufflescope
