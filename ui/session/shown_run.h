#pragma once

#include "engine/trace/lineage.h"
#include "engine/trace/load.h"
#include "engine/trace/timeline.h"

namespace shufflescope {

/// Gives each record the colour of its natural key, the key's first field, whatever the grouping is.
class KeyColours {
public:
    KeyColours() = default;
    explicit KeyColours(const Records& records);

    std::size_t of(RecordId record) const;

private:
    const Column* column_ = nullptr;
    /// The natural keys of the first records, in order, so that neighbours differ and a small job reads 0,
    /// 1, 2.
    std::vector<Value> known_;
};

struct Selection;

/// A trace with what a view needs beside it. Made off the GUI thread, and then never changed.
struct ShownRun {
    ShownRun() = default;
    ShownRun(Trace made, Progress& progress);

    const std::optional<Failure>& failure() const { return trace.failure; }
    bool hasRecords() const { return trace.records != nullptr; }
    /// Whether a record's id means the same in both.
    bool sharesRecordsWith(const ShownRun& other) const { return trace.records == other.trace.records; }
    std::size_t rowCount() const { return trace.table ? trace.table->rowCount() : 0; }
    Selection selectionOf(RowId row) const;
    Selection selectionOf(RecordId record) const;

    Trace trace;
    Timeline timeline;
    Lineage lineage;
    KeyColours colours;
    std::vector<SizeClass> groupSizes;
    std::vector<Error> warnings;         ///< Guesses about the input that the user may not expect.
    std::size_t typicalRecordLength = 0; ///< Characters, for sharing out the width.
};

using ShownRunPtr = std::shared_ptr<const ShownRun>;

/// What the user has picked: a row and, unless it emitted none, one of its records.
struct Selection {
    RowId row;
    std::optional<RecordId> record;

    static Selection ofRow(const Trace& trace, RowId row);
    static Selection ofRecord(const Trace& trace, RecordId record) {
        return {trace.records->rowOf(record), record};
    }
    /// What the step is about.
    static std::optional<Selection> ofStep(const ShownRun& run, StepIndex step);

    bool operator==(const Selection&) const = default;
};

} // namespace shufflescope
