#pragma once

#include "engine/run/model/records.h"
#include "engine/run/model/stage.h"

namespace shufflescope {

/// The records that a stage made by combining those of the stage before. Their ids follow on from those.
struct CombinedRecords {
    Stage stage = Stage::Combine;
    RecordsPtr records;                                   ///< Each has the row of its first parent.
    std::shared_ptr<const Buffer<PartitionId>> reducerOf; ///< Empty with one reducer.
    /// Where each call starts in the stage before, and in this one. Each ends with its stage's size.
    std::shared_ptr<const Buffer<Position>> inputStarts;
    std::shared_ptr<const Buffer<Position>> outputStarts;

    std::size_t calls() const { return inputStarts->size() - 1; }
    Range inputOf(std::size_t call) const { return {(*inputStarts)[call], (*inputStarts)[call + 1]}; }
    Range outputOf(std::size_t call) const { return {(*outputStarts)[call], (*outputStarts)[call + 1]}; }
    std::size_t callReading(std::size_t position) const {
        return firstWhere({0, calls()}, [&](std::size_t call) { return inputOf(call).end > position; });
    }
    std::size_t callWriting(std::size_t position) const {
        return firstWhere({0, calls()}, [&](std::size_t call) { return outputOf(call).end > position; });
    }
};

} // namespace shufflescope
