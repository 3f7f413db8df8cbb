#pragma once

#include "engine/findings/key_classes.h"
#include "engine/run/logic.h"

namespace shufflescope::findings {

class Inspection;

/// Reducer counts from 2 to this are tried beside the job's own.
inline constexpr int mostReducersTried = 8;

/// Where the partitioner sends every record for one number of reducers. Unlike the stage, it goes on after an
/// illegal partition.
struct Routing {
    const KeyClasses* classes = nullptr; ///< By the fields that the partitioner reads.
    Buffer<std::uint16_t> ofLeader;      ///< One more than the partition, and 0 where there is no legal one.
    std::optional<Failure> failure;      ///< Of the first record that has none.
    std::optional<std::int32_t> illegal; ///< What was returned for that record, unless the code threw.
    std::int32_t highest = 0;            ///< Of all that were returned.

    std::optional<int> of(RecordId record) const {
        const int stored = ofLeader[classes->leaderOf[record]];
        return stored == 0 ? std::nullopt : std::optional(stored - 1);
    }
};

Routing route(Inspection& inspection, int reducers);

/// The counts above 1 that the job's partitioner can be run with, the job's own first.
std::vector<int> reducerCounts(const CodeFacts& facts);

} // namespace shufflescope::findings
