#pragma once

#include "engine/run/run.h"

namespace shufflescope {

// Each finds the first step after `from` at which something happens, if there is one.

/// The record moves on a stage, or the reducer gets it.
std::optional<StepIndex> nextStepOf(const Run& run, RecordId record, StepIndex from);

/// A group is opened, or a reduce call starts.
std::optional<StepIndex> nextGroupBoundary(const Run& run, StepIndex from);

/// The step's record meets a Java condition on the fields of its key and value. Throws if the code is wrong.
std::optional<StepIndex> nextStepWhere(const Run& run, const std::string& condition, StepIndex from,
                                       Progress& progress);

/// The fields that such a condition can name.
Names conditionFields(const Run& run);

} // namespace shufflescope
