#pragma once

#include "engine/run/run.h"
#include "engine/run/words/question.h"

namespace shufflescope {

/// How the flow draws a stage's items.
enum class Look { Lines, Chips, Tokens, Groups, Calls };

/// The sorted runs that a stage's lanes hold side by side: none, or one for each reducer of each spill or task.
enum class Runs { None, OfSpills, OfTasks };

/// A column's share of the flow's width.
struct ColumnWidths {
    double cramped = 124; ///< Where there is little room to a stage.
    double usual = 134;
    double wide = 175; ///< For long records.
};

/// All that is particular to one kind of stage: its names, its steps, and what is said of them. The timeline,
/// the flow, the scrubber, the menus, "Why is it here?", Predict and recordings know a stage only by this.
///
/// The defaults suit a stage that puts the records of the stage before in another order, one position a step.
class StageTraits {
public:
    explicit StageTraits(Stage kind) : kind_(kind) {}
    virtual ~StageTraits() = default;

    /// As files and --json spell it.
    virtual const char* id() const = 0;
    virtual QString name() const = 0;
    /// What the stage has done once all its steps are taken.
    virtual QString caption() const = 0;
    virtual Look look() const { return Look::Chips; }
    virtual ColumnWidths widths() const { return {}; }
    virtual Runs runs() const { return Runs::None; }
    /// The count beside its name. The first that fits is shown.
    virtual QStringList summaries(const Run& run) const;

    virtual std::size_t steps(const Run& run) const { return run.stage(kind_).size(); }
    virtual Selection subjectOf(const Run& run, std::size_t step) const { return run.occupantOf(kind_, step); }
    /// The step that deals with the item at a position. Nothing if the run failed before it.
    virtual std::optional<std::size_t> stepOf(const Run&, Position position) const { return position; }
    /// The step from which that item shows in the column.
    virtual std::optional<std::size_t> arrivalOf(const Run& run, Position position) const {
        return stepOf(run, position);
    }
    virtual Range parentsOf(const Run& run, Position position) const;

    /// These three may parse input and run the job's code, so never call them on the GUI thread.
    /// What a step does, as a plain sentence with its real values.
    virtual QString narrate(const Run& run, std::size_t step) const = 0;
    /// What the stage did with a record. Empty if it never got here.
    virtual QString why(const Run& run, RecordId record) const = 0;
    /// What to ask before a step is shown. With fewer than two choices, nothing is asked.
    virtual Question ask(const Run&, std::size_t /*step*/) const { return {}; }

protected:
    Stage kind() const { return kind_; }
    /// "12 records" and, for where that does not fit, "12".
    static QStringList countAndNumber(std::size_t count, const QString& one, const QString& many);

private:
    Stage kind_;
};

const StageTraits& traitsOf(Stage kind);

inline QString stageName(Stage kind) {
    return traitsOf(kind).name();
}

/// The kind whose id this is, in any letter case.
std::optional<Stage> stageWithId(std::string_view id);

} // namespace shufflescope
