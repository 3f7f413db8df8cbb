#pragma once

#include "engine/trace/trace.h"

namespace shufflescope {

/// Where each record is in each stage, for following one record through a trace. Writing the output needs none
/// of this, so it is made only for a view.
class Lineage {
public:
    Lineage() = default;
    Lineage(const Trace& trace, Progress& progress);

    /// Within its lane, records arrive in the order they were emitted.
    RecordId arrivedAt(Position position) const {
        return arrivals_.empty() ? RecordId(position) : arrivals_[position];
    }
    Position arrivalOf(RecordId record) const {
        return arrivals_.empty() ? Position(record) : arrivalOf_[record];
    }
    Position sortedPositionOf(RecordId record) const { return sortedOf_[record]; }

private:
    Buffer<RecordId> arrivals_; ///< Empty with one reducer.
    Buffer<Position> arrivalOf_;
    Buffer<Position> sortedOf_;
};

} // namespace shufflescope
