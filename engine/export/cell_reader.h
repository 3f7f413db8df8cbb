#pragma once

#include "engine/input/table.h"

namespace shufflescope {

/// Gives the cells of an input's rows as they were typed, in the same columns whichever file they are from.
/// Each thread works with a copy of its own.
class CellReader {
public:
    /// Every column of any file, and then the cells that have no heading.
    explicit CellReader(const Table& table);
    /// The columns of these fields of the input.
    CellReader(const Table& table, const std::vector<std::size_t>& fields);

    const Names& headings() const { return columns_->headings; }

    /// Text values, or missing ones where the row has no such cell. They last until the next call.
    std::span<const Value> read(std::size_t file, std::string_view row);

private:
    struct Columns {
        Names headings;
        /// For each file, its column for each heading. Empty if its cells are in their places already.
        std::vector<std::vector<std::size_t>> places;
        bool keepsRest = false;
    };

    const Table* table_;
    bool restoresSpaces_;
    std::shared_ptr<const Columns> columns_;
    Cells cells_;
    std::vector<Value> values_;
};

} // namespace shufflescope
