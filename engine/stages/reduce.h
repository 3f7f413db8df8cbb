#pragma once

#include "engine/run/model/reduction.h"
#include "engine/stages/group.h"

namespace shufflescope {

/// What a reducer is given.
struct ReduceInput {
    RecordsPtr records;
    SortedPtr sorted;
    GroupsPtr groups;
    bool freshObjects = false; ///< For a check: see java::Machine::useFreshObjects.
};

/// The reducer that `each`, `limit` and `columns` describe. Its lines are made when they are fetched.
ReductionPtr reduceByColumns(ReduceInput input, const Job& job, Progress& progress);

/// Runs `reduce.java`. After a failure, the later calls have no steps and no lines.
ReductionPtr reduceByJava(ReduceInput input, const Job& job, Progress& progress);

/// The same for a combiner, which keeps no state.
ReductionPtr reduceByProgram(ReduceInput input, java::ProgramPtr program, Progress& progress);

} // namespace shufflescope
