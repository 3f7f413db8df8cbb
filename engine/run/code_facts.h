#pragma once

#include "engine/data/field_names.h"

#include <optional>

namespace shufflescope {

struct PartitionerFacts {
    Names fields; ///< Those that it reads, of the key and then of the value.
    bool readsValue = false;
    bool mayReadWholeKey = false; ///< Its answer may depend on key fields that are not among `fields`.
    bool readsReducerCount = true;
    bool alwaysLegal = false;            ///< By construction, at any number of reducers.
    bool keepsTiesTogether = false;      ///< By construction, keys that the sort calls equal share a reducer.
    std::optional<int> onlyReducerCount; ///< The number of reducers that its given split points fit.
};

struct ReducerFacts {
    Names orderSensitiveFields; ///< Those whose order of arrival can show in what it writes.
    Names keyFieldsAfterLoop;   ///< Read after a loop over the values.
    Names fieldsBesideTotals;   ///< Written as they are, by a form that also sums up the values.
    bool hasCleanup = false;
    bool keepsObjects = false;      ///< It may put a whole key or value in a variable.
    bool mayLoopTwice = false;      ///< It may start a second loop over its values.
    bool keepsState = false;        ///< From one call to the next.
    bool writesEveryRecord = false; ///< One line for each, made from that record alone.
};

/// What is known of the code behind a run without running it. A source that cannot tell which fields some code
/// reads lists all that it could read.
struct CodeFacts {
    int reducers = 1;     ///< As configured, even if the run failed before it had any.
    std::size_t ties = 0; ///< The run's own order of ties: see Variation::ties.
    PartitionerFacts partitioner;
    Names sortFields;     ///< Those that the sort comparator reads, the most significant first.
    Names groupingFields; ///< The sort's, if there is no grouping comparator.
    ReducerFacts reducer;
    bool combines = false;
};

} // namespace shufflescope
