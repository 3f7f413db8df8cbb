#pragma once

#include "engine/job/job.h"

/// The job file's meaning, written as plainly as it can be. It takes the engine's Job as data and calls none of
/// its code.
namespace shufflescope::test {

/// One field of one row.
struct Cell {
    std::string typed;   ///< As the input has it.
    std::string printed; ///< As Hadoop prints it.
    bool missing = false;
    std::int64_t whole = 0; ///< An int, a long, or a date in milliseconds.
    double real = 0;
};

using Row = std::vector<const Cell*>;

struct ModelResult {
    bool illegalPartition = false;
    std::vector<std::string> parts;
    std::size_t groups = 0;
};

/// Double.toString.
std::string javaText(double number);

/// Negative, zero or positive, as the sort has it.
int compareCells(Type type, const Cell& a, const Cell& b, bool descending);

/// Each row has a cell for each of the job's input fields. A range job has split points, which are given as
/// rows.
ModelResult runModel(const Job& job, const std::vector<Row>& rows, const std::vector<Row>& splits);

} // namespace shufflescope::test
