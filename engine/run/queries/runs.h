#pragma once

#include "engine/run/run.h"

namespace shufflescope {

// A run, in Hadoop's sense, is the records that one map task or one of its spills has for one reducer.

/// Hadoop's mapreduce.map.combine.minspills.
inline constexpr std::size_t spillsToCombineAgain = 3;

std::size_t mapTaskOf(const Run& run, RecordId record);
/// Counted from 0 within the record's task.
std::size_t spillOf(const Run& run, RecordId record);
std::size_t spillsOf(const Run& run, std::size_t mapTask);
/// Whether a task runs the combiner in Combine or Recombine, or only passes its records on.
bool runsCombiner(const Run& run, Stage stage, std::size_t mapTask);

/// The positions of the run that holds one position. In a stage without runs, that is its whole lane.
Range runAround(const Run& run, Stage stage, std::size_t position);

/// "map task 1", or "spill 2 of map task 1" in a stage that keeps spills apart.
QString runOwnerText(const Run& run, Stage stage, RecordId record);

} // namespace shufflescope
