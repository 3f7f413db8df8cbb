#pragma once

#include "engine/findings/finding.h"
#include "engine/run/kinds/stage_traits.h"
#include "engine/run/queries/counters.h"
#include "engine/run/queries/distribution.h"
#include "engine/run/queries/key_spans.h"
#include "engine/trace/trace.h"

namespace shufflescope {

/// A run with what the views need beside it. Made off the GUI thread, and then never changed.
class ShownRun : public Run {
public:
    ShownRun() = default;
    /// `trace` is the job's own result, if the run is of a job.
    ShownRun(Run run, Progress& progress, Trace trace = {});

    /// For commands that edit, rerun or export the job. Views read the run itself.
    const Trace& trace() const { return trace_; }
    bool hasRecords() const { return stage(Stage::Map).reached(); }
    /// Whether a record's id means the same in both.
    bool sharesRecordsWith(const Run& other) const {
        return &records() == &other.records() && !has(Stage::Combine) && !other.has(Stage::Combine);
    }
    /// The colour of a record's natural key, which is the key's first field whatever the grouping is.
    std::size_t colourOf(RecordId record) const;

    std::optional<Report> savedReport; ///< Only a recording has one.
    std::vector<Counter> counts;       ///< Hadoop's counters.
    std::vector<SizeClass> groupSizes;
    std::vector<Error> warnings;         ///< Guesses about the input that the user may not expect.
    KeySpans keySpans;                   ///< Of the first rows, so that a small job needs no lookup.
    std::size_t typicalRecordLength = 0; ///< Characters, for sharing out the width.

private:
    Trace trace_;
    /// The natural keys of the first records, in order, so that neighbours differ in colour.
    std::vector<Value> firstKeys_;
};

using ShownRunPtr = std::shared_ptr<const ShownRun>;

ShownRunPtr showTrace(Trace trace, Progress& progress);

/// Reads the recording that one of the paths names. Null if none does.
ShownRunPtr showRecordingAmong(const QStringList& paths, Progress& progress);

} // namespace shufflescope
