#pragma once

#include "engine/stages/reduce.h"

namespace shufflescope {

/// count(f), sum, min, max or avg of a field, with an entry for each reduce call. Missing values are left out.
/// Sums of whole numbers are exact, however large.
class Aggregates {
public:
    Aggregates(Aggregate aggregate, const Field& field, const ReduceInput& input, Progress& progress);

    Value at(CallId call, OutputLines& owner) const;

private:
    Buffer<Value> values_;
    Buffer<std::int32_t> carries_; ///< Multiples of 2^64 to add to a whole sum.
};

} // namespace shufflescope
