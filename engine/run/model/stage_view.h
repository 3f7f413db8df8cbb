#pragma once

#include "engine/run/model/order.h"
#include "engine/run/model/rule.h"
#include "engine/run/model/stage.h"

namespace shufflescope {

enum class Completion { NotReached, Failed, Done };

/// Whose work a stage's lanes are.
enum class LaneKind { MapTask, Reducer };

/// What one stage of a run holds: items in lanes, laid end to end. The items of Input are rows, and all others
/// are records. A stage that failed holds what it had done, and one that was not reached holds nothing.
struct StageView {
    Stage kind = Stage::Input;
    Completion completion = Completion::NotReached;
    Rule rule;
    LaneKind laneKind = LaneKind::MapTask;
    std::vector<std::size_t> laneStarts{0, 0}; ///< The first position of each lane, then the number of items.
    /// Stages that line up row by row share one. For Input it is empty.
    OrderPtr order = std::make_shared<Order>();

    bool reached() const { return completion != Completion::NotReached; }
    bool done() const { return completion == Completion::Done; }
    std::size_t size() const { return laneStarts.back(); }
    std::size_t lanes() const { return laneStarts.size() - 1; }
    Range lane(std::size_t index) const { return {laneStarts[index], laneStarts[index + 1]}; }
    std::size_t laneAt(std::size_t position) const {
        return firstWhere({0, lanes()}, [&](std::size_t index) { return laneStarts[index + 1] > position; });
    }
    RecordId recordAt(std::size_t position) const { return order->at(position); }
    std::optional<Position> positionOf(RecordId record) const { return order->positionOf(record); }
};

} // namespace shufflescope
