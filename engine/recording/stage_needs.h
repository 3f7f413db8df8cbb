#pragma once

#include "engine/run/run.h"

/// All that recordings know of particular kinds of stage: what the sentences about each rely on.
namespace shufflescope::recording {

/// The indices at which the run's Decisions are asked about a stage.
Range decisionsToKeep(const StageView& stage, std::size_t reducers);

/// Whether the stage holds records of its own, which a combiner wrote.
bool makesRecords(const StageView& stage);

bool hasOutput(const Run& run);

/// Throws unless the stages agree with each other, with the rows and with the records.
void checkStages(const Run& run, Progress& progress);

} // namespace shufflescope::recording
