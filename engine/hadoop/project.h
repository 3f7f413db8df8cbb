#pragma once

#include "engine/trace/trace.h"

#include <map>

namespace shufflescope::hadoop {

/// A job as a Maven project.
struct Project {
    std::map<std::string, std::string> files; ///< The text of each, by its path within the project.
    int release = 8;                          ///< The oldest Java that compiles it.
};

/// Where a project keeps the data of a job that holds its own.
inline constexpr const char* ownInput = "input/input.text";

/// Where a project keeps a class, such as "Row" or "support/Cells".
std::string sourcePath(const std::string& className);

/// The job run on a sample of its local input: enough for projectOf, however large the input is.
Trace traceOfSample(const Job& job, Progress& progress);

/// Throws if the trace has no records, or the job does something that Hadoop cannot do in the same way.
Project projectOf(const Trace& trace, Progress& progress);

/// The same from the data that `loaded` has, or else from a sample: the input may not have fitted in memory.
Project projectOf(const Job& job, const Trace& loaded, Progress& progress);

/// A stage's class, and the line of the driver that sets it.
struct StageSource {
    QString fileName;
    QString code;
    QString driverLine;
};

StageSource stageSource(const Project& project, Stage stage);

} // namespace shufflescope::hadoop
