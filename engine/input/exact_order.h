#pragma once

#include "engine/input/table.h"

/// Cells that differ although their values, which have only 64 bits, do not.
namespace shufflescope {

/// The column of an order field, in which cells that were rounded to the same value are moved apart by the
/// smallest steps, into the order of all their digits.
ColumnPtr orderExactly(const Table& table, std::size_t field, Progress& progress);

/// Which cells must not share a value. Each includes the one before.
enum class Distinct {
    Numbers,   ///< 0.1 and 0.10000000000000001
    Spellings, ///< 1.1 and 1.10
    Cells      ///< NA and an empty cell
};

/// Whether two such cells do. `texts` is a text field of the same column.
bool mergesCells(const Table& table, std::size_t field, std::size_t texts, Distinct distinct,
                 Progress& progress);

} // namespace shufflescope
