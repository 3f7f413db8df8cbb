#pragma once

#include "engine/output/atomic_write.h"
#include "engine/trace/trace.h"

namespace shufflescope {

/// The job whose output is the input's own rows in one order: the same sort, grouping and limit, on one
/// reducer.
Job verbatimRowsJob(Job job);

/// Streams the header and then the row of each record that the reducer read, each with its own line end, as
/// UTF-8. The trace must be of a verbatimRowsJob.
void writeVerbatimRows(const Trace& trace, const Sink& sink, Progress& progress);

/// The same as a file, in the encoding of the input and with its byte order mark. A name that asks for another
/// format than the input's gets the rows converted.
void exportVerbatimRows(const Trace& trace, const QString& path, Progress& progress);

} // namespace shufflescope
