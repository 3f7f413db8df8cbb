#pragma once

#include "engine/trace/lineage.h"
#include "engine/trace/timeline.h"

/// Each finds the first step after `from` at which something happens, if there is one.
namespace shufflescope {

/// The record moves on a stage, or the reducer gets it.
std::optional<StepIndex> nextStepOf(const Trace& trace, const Lineage& lineage, RecordId record,
                                    StepIndex from);

/// A group is opened, or a reduce call starts.
std::optional<StepIndex> nextGroupBoundary(const Trace& trace, StepIndex from);

/// The step's record meets a Java condition on the fields of its key and value. Throws if the code is wrong.
std::optional<StepIndex> nextStepWhere(const Trace& trace, const Lineage& lineage, const std::string& condition,
                                       StepIndex from, Progress& progress);

} // namespace shufflescope
