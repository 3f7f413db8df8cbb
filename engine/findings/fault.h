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
    std::size_t line = 0;  ///< Within its code.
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
struct ReducerDependent {};
struct CombinerChangesResult {};
struct KeyChanges {};
struct Skew {};
struct NoTotalOrder {};

/// How records are cut and ordered before the combiner sees them. What is unset is as in the job.
struct Batching {
    std::size_t tasks = 1;
    std::optional<std::size_t> spill;
    std::optional<std::size_t> ties;
};

/// What a check found. Its finding has no fix and no demonstration yet, since those need the job.
struct Fault {
    Finding finding;
    std::variant<InconsistentSort, InconsistentGrouping, LossyComparison, ValuesReadTwice, ReusedObject,
                 IllegalPartition, SplitGroup, ScatteredGroup, MissingGrouping, NumberAsText, OrderDependent,
                 ReducerDependent, CombinerChangesResult, KeyChanges, Skew, NoTotalOrder>
        kind;
    /// For a fault that is hidden now: the number of reducers, or the order of ties, that shows it.
    std::optional<int> shownByReducers;
    std::optional<std::size_t> shownByTies;
    std::optional<Batching> shownByBatching;
    bool stopsJob = false; ///< The job fails because of it, so a fix must make the job run.
};

} // namespace shufflescope::findings
