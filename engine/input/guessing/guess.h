#pragma once

#include "engine/input/sources/source.h"

namespace shufflescope {

/// The settings of `known` that are unset, worked out from the first rows, and a text field for each column.
InputSpec guessColumns(const Source& source, InputSpec known);

/// Sets the stages of a job whose input is set: a secondary sort that groups and partitions by a column whose
/// values repeat, sorts by a number or a date, and writes every column.
void guessStages(const Source& source, Job& job);

/// A job that runs on the data in `source`. `job` holds the source's spec and any input settings that are
/// known.
Job guessJob(const Source& source, Job job, Progress& progress);

} // namespace shufflescope
