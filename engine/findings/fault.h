#pragma once

#include "engine/data/field_names.h"
#include "engine/data/value.h"
#include "engine/findings/finding.h"

#include <variant>

namespace shufflescope::findings {

// The kinds of fault, each with the facts that a remedy for it needs.

struct InconsistentSort {};
struct InconsistentGrouping {};
struct LossyComparison {
    bool grouping = false; ///< Otherwise it is the sort comparator.
};
struct ValuesReadTwice {};
struct ReusedObject {};
struct IllegalPartition {
    std::optional<std::int32_t> returned; ///< For the record of the proof. Nothing if the code threw.
    std::int32_t highest = 0;             ///< Of the partitions of all records.
};
struct SplitGroup {};
struct ScatteredGroup {};
struct MissingGrouping {
    Names fields; ///< Those that the job seems meant to group by.
};
struct NumberAsText {
    std::string field;
    Type type = Type::Int; ///< The narrowest that holds all its numbers.
};
struct OrderDependent {
    Names fields; ///< Those in which tied records differ, and whose order can show in the output.
};
struct KeyChanges {};
struct Skew {};
struct NoTotalOrder {};

/// What a check found. Its finding has no fix and no demonstration yet, since those need the job.
struct Fault {
    Finding finding;
    std::variant<InconsistentSort, InconsistentGrouping, LossyComparison, ValuesReadTwice, ReusedObject,
                 IllegalPartition, SplitGroup, ScatteredGroup, MissingGrouping, NumberAsText, OrderDependent,
                 KeyChanges, Skew, NoTotalOrder>
        kind;
    /// For a fault that is hidden now: the number of reducers, or the order of ties, that shows it.
    std::optional<int> shownByReducers;
    std::optional<std::size_t> shownByTies;
};

} // namespace shufflescope::findings
