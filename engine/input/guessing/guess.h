#pragma once

#include "engine/input/parsing/plan.h"
#include "engine/input/sources/source.h"

namespace shufflescope {

/// Settings that leave nothing open, and the plan that follows from them.
struct GuessedInput {
    InputSpec input;
    ReadPlan plan;
};

/// The settings of `known` that are unset, worked out from the first rows, and a text field for each column.
GuessedInput guessColumns(const Source& source, InputSpec known, Progress& progress);

/// A job that runs on the data in `source`: a secondary sort that groups and partitions by a column whose
/// values repeat, sorts by a number or a date, and writes every column. `job` holds the source's spec and any
/// input settings that are known.
Job guessJob(const Source& source, Job job, Progress& progress);

/// Gives the fields of a job that sorts a data file their types, and its key the order fields that it needs.
void guessSortTypes(const Source& source, const ReadPlan& plan, Job& job, Progress& progress);

} // namespace shufflescope
