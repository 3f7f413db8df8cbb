#pragma once

#include "engine/run/logic.h"

namespace shufflescope {

/// Every comparison among a few records, with those that take part in a contradiction.
struct ComparisonMatrix {
    struct Cell {
        std::optional<std::int32_t> result;
        bool contradicts = false;
    };

    std::vector<std::vector<Cell>> cells; ///< compare(row, column)
    QString contradiction;                ///< The first one found, in words. Empty if there is none.
};

/// The run must have logic.
ComparisonMatrix compareAll(const Run& run, Comparator comparator, const std::vector<RecordId>& chosen,
                            Progress& progress);

} // namespace shufflescope
