#pragma once

#include "engine/trace/trace.h"

namespace shufflescope::cli {

/// The program was called wrongly, as opposed to a job that failed.
struct WrongCall : Error {
    using Error::Error;
};

/// The options that choose a job and change it. Empty means "not given".
struct JobOptions {
    std::string path;
    Names inputs;
    std::optional<int> reducers;
    std::string sort;
    std::string group;
    std::optional<std::size_t> limit;
    std::string separator;
    std::optional<bool> header;
    std::optional<std::size_t> skip;
    std::string encoding;
    std::string decimal;
    std::string dateOrder;
    bool skipBad = false;
    Names allowedFindings;

    /// Whether the call asks for a data file's own rows in order.
    bool sortsRows() const;
    bool namesRecording() const;
    bool operator==(const JobOptions&) const = default;
};

/// Which columns of a data file a job needs.
enum class Columns { All, SortedOnly };

/// A trace that holds only the job and, if guessing it needed them, the data: the start for runJob.
Trace prepareJob(const JobOptions& options, Columns columns, Progress& progress,
                 SourcePtr (*load)(const SourceSpec&, Progress&) = loadSource);

/// Prepares the job and runs it.
Trace runOptions(const JobOptions& options, Progress& progress);

} // namespace shufflescope::cli
