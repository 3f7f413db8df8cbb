#pragma once

#include "engine/trace/job_run.h"

namespace shufflescope {

/// The most rows that are taken out. Groups that have more share them, each by rows spread evenly through it.
inline constexpr std::size_t smallJobRows = 200;

/// With more reducers than this, nearly every lane would be empty, so the small job has one.
inline constexpr int smallJobReducers = 8;

struct SmallJob {
    Job job;
    std::size_t groups = 0;
    bool complete = true; ///< Whether it has every row of those groups.
};

/// The same job on only the rows of these records' groups, which it holds as its own text. `run` is the trace's
/// view.
SmallJob takeGroupsOut(const Trace& trace, const Run& run, std::span<const RecordId> records);

} // namespace shufflescope
