#pragma once

#include "engine/stages/key_comparator.h"

namespace shufflescope {

/// What a comparator says of two keys, and how it got there.
struct Verdict {
    std::optional<std::int32_t> result; ///< Nothing if it threw.
    /// For Java, the statements that ran. For a form, a step without a line for each field that was compared.
    std::vector<java::PathStep> path;
};

Verdict verdictOn(KeyComparator comparator, RecordId a, RecordId b);

/// A sort comparator must be an order. A grouping comparator need only be consistent about what is equal.
enum class Contract { Order, Equality };

/// Every comparison among a few records, with those that take part in a contradiction.
struct ComparisonMatrix {
    struct Cell {
        std::optional<std::int32_t> result;
        bool contradicts = false;
    };

    std::vector<std::vector<Cell>> cells; ///< compare(row, column)
    QString contradiction;                ///< The first one found, in words. Empty if there is none.
};

ComparisonMatrix compareAll(KeyComparator comparator, Contract contract, const Records& records,
                            const std::vector<RecordId>& chosen);

} // namespace shufflescope
