#pragma once

#include "engine/base/ids.h"
#include "engine/run/source_line.h"

#include <QString>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace shufflescope {

struct Job;

enum class Severity { Note, Warning, Error };

/// The job with one change, and the words for a button that makes it.
struct Remedy {
    QString description;
    std::shared_ptr<const Job> job; ///< Null in a finding that was read from a recording.
};

struct Finding {
    std::string id; ///< Such as "split-group".
    Severity severity = Severity::Warning;
    QString title;                 ///< A few words, for a list.
    QString message;               ///< What is wrong, with the real keys.
    QString effect;                ///< What it does to the output.
    std::vector<RecordId> records; ///< The fewest that prove it.
    std::optional<Remedy> fix;
    /// For a fault that is hidden now: the other reducer count or order of ties that shows it.
    std::optional<Remedy> demonstration;
    std::optional<SourceLine> source; ///< Nothing unless the fault is in code.
};

struct Report {
    std::vector<Finding> findings; ///< The most severe first.
    /// A short sentence for each check that found nothing. One that looked at a sample says so.
    std::vector<QString> passed;
};

} // namespace shufflescope
