#pragma once

#include "engine/trace/trace.h"

namespace shufflescope {

enum class Severity { Note, Warning, Error };

/// The job with one change, and the words for a button that makes it.
struct JobChange {
    QString description;
    Job job;
};

struct Finding {
    std::string id; ///< Such as "split-group".
    Severity severity = Severity::Warning;
    QString title;                 ///< A few words, for a list.
    QString message;               ///< What is wrong, with the real keys.
    QString effect;                ///< What it does to the output.
    std::vector<RecordId> records; ///< The fewest that prove it.
    std::optional<JobChange> fix;
    /// For a fault that is hidden now: the other reducer count or order of ties that shows it.
    std::optional<JobChange> demonstration;
};

struct Report {
    std::vector<Finding> findings; ///< The most severe first.
    /// A short sentence for each check that found nothing. One that looked at a sample says so.
    std::vector<QString> passed;
};

/// Runs every check that the trace allows, which may be of a job that failed part of the way.
Report checkJob(const Trace& trace, Progress& progress);

} // namespace shufflescope
