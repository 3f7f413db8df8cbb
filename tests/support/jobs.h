#pragma once

#include "engine/export/export.h"
#include "engine/trace/job_run.h"

namespace shufflescope::test {

/// A job on `data` that keys each row by its offset and writes its fields between bars, in input order.
Job echoJob(std::string data, InputSpec input);

/// A job on rows without a header, whose key is all of its comma-separated fields.
Job keyJob(std::string data, std::vector<FieldSpec> fields);

Trace traceOf(const Job& job, const Trace& previous = {});

Run runOf(const Job& job);

/// All that the reducers wrote, or else the failure's message.
std::string outputOf(const Trace& trace, FileFormat format = FileFormat::Text);
std::string outputOf(const Job& job, FileFormat format = FileFormat::Text);

/// The text of each part file.
std::vector<std::string> partsOf(const Trace& trace);

} // namespace shufflescope::test
