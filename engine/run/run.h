#pragma once

#include "engine/run/model/combined_records.h"
#include "engine/run/model/decisions.h"
#include "engine/run/model/groups.h"
#include "engine/run/model/input_rows.h"
#include "engine/run/model/records.h"
#include "engine/run/model/reduction.h"
#include "engine/run/model/stage_view.h"
#include "engine/run/model/timeline.h"

namespace shufflescope {

class Logic;

/// A row and, unless it emitted none, one of its records.
struct Selection {
    RowId row;
    std::optional<RecordId> record;

    bool operator==(const Selection&) const = default;
};

/// One record's fields: an entry of a set of columns.
struct RecordFields {
    const Records& columns;
    RecordId index;
};

/// One run of a MapReduce job, whatever made it. Every view, sentence, check and export reads it through this
/// class. It is immutable, safe on any thread, and cheap to copy.
///
/// Nothing in it is ever null: a run that failed has all its stages, and those that it did not reach are empty.
/// It is not a log. Steps and sentences are worked out from it, so seeking costs the same anywhere.
class Run {
public:
    /// What a source gives. It leaves null what the run did not come to.
    struct Parts {
        QString title;
        std::vector<StageView> stages; ///< In the order of Stage, starting with Input and Map.
        std::shared_ptr<const InputRows> input;
        RecordsPtr records;
        std::vector<CombinedRecords> combined; ///< For each stage that combined without failing, in order.
        std::size_t spillSize = 0;             ///< Records to a spill, or 0 for one spill a task.
        std::size_t reducers = 1;              ///< With none, each map task writes a part of the output.
        /// Of each record that was partitioned. Empty with one reducer.
        std::shared_ptr<const Buffer<PartitionId>> reducerOf;
        GroupsPtr calls;
        ReductionPtr output;
        std::string outputSeparator = "\t";
        std::optional<Failure> failure;
        std::shared_ptr<const Decisions> decisions; ///< Needed if a rule is code, or the partitioner failed.
        std::shared_ptr<const Logic> logic;
    };

    /// A run that has not begun.
    Run();
    explicit Run(Parts parts);

    const QString& title() const { return parts_.title; }
    const std::optional<Failure>& failure() const { return parts_.failure; }
    void throwIfFailed() const;

    std::span<const StageView> stages() const { return parts_.stages; }
    bool has(Stage kind) const;
    /// A kind that the run lacks reads as a stage that was not reached.
    const StageView& stage(Stage kind) const;
    /// The neighbours of one of the run's stages in its list. Null at the ends.
    const StageView* before(Stage kind) const;
    const StageView* after(Stage kind) const;
    const Timeline& timeline() const { return timeline_; }

    const InputRows& input() const { return *parts_.input; }
    /// What the mappers emitted. Their ids are their indices here.
    const Records& records() const { return *parts_.records; }
    /// Null unless that stage combined records. Their ids follow those of the records before them.
    const CombinedRecords* combinedIn(Stage kind) const;
    std::size_t recordCount() const;
    RecordFields fieldsOf(RecordId record) const;
    /// The record itself, if a mapper emitted it, and otherwise the first of those that it was made from.
    RecordId originOf(RecordId record) const;
    /// The records that a combiner wrote in the call that read this one.
    Range childrenOf(RecordId record) const;
    /// Whether two records are one, or one of them went into the other.
    bool areRelated(RecordId a, RecordId b) const;

    /// The positions in the stage before that an item was made from. Empty if that is unknown.
    Range parentsOf(Stage kind, Position position) const;
    /// Where a row or a record stands in a stage, or else the first that it went into or was made from. Nothing
    /// if
    /// it did not get there.
    std::optional<Position> positionIn(Stage kind, const Selection& selection) const;
    Selection occupantOf(Stage kind, std::size_t position) const;
    /// A row with its first record, and a record with its row.
    Selection selectionOf(RowId row) const;
    Selection selectionOf(RecordId record) const;
    /// What a step is about. Nothing for step 0.
    std::optional<Selection> subjectOf(StepIndex step) const;

    std::size_t reducers() const { return parts_.reducers; }
    /// The record must have been partitioned.
    PartitionId reducerOf(RecordId record) const {
        if (reducers() < 2)
            return PartitionId(0);
        return record < records().size ? (*parts_.reducerOf)[record] : reducerOfCombined(record);
    }
    std::size_t mapTasks() const { return stage(Stage::Map).lanes(); }
    std::size_t spillSize() const { return parts_.spillSize; }
    /// The stage that holds each reducer's sorted input: Merge or, with one map task, Sort.
    const StageView& reducerInput() const { return stage(has(Stage::Merge) ? Stage::Merge : Stage::Sort); }
    /// The number of files in the output.
    std::size_t parts() const { return reducers() == 0 ? mapTasks() : reducers(); }
    /// The boundaries between reduce calls, as positions of the Group and Reduce stages.
    const Groups& calls() const { return *parts_.calls; }
    const Reduction& output() const { return *parts_.output; }
    const std::string& outputSeparator() const { return parts_.outputSeparator; }

    const Decisions& decisions() const { return *parts_.decisions; }
    /// Null if the code is not at hand, as in a recording.
    const Logic* logic() const { return parts_.logic.get(); }

    /// Works out what following a record needs, so that no later question stalls a window.
    void prepare(Progress& progress) const;

private:
    /// Null for a record that a mapper emitted.
    const CombinedRecords* combinedHolding(RecordId record) const;
    RecordId firstParentOf(RecordId combined) const;
    PartitionId reducerOfCombined(RecordId record) const;

    Parts parts_;
    Timeline timeline_;
};

} // namespace shufflescope
