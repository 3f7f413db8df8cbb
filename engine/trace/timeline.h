#pragma once

#include "engine/trace/trace.h"

namespace shufflescope {

/// One step: the row that is mapped, the record that is partitioned, the position that is sorted or grouped, or
/// the reduce step.
struct Step {
    Stage stage = Stage::Input;
    std::size_t index = 0;

    bool operator==(const Step&) const = default;
};

/// A reduce step: the call, and how many of its steps are taken once this one is.
struct CallStep {
    CallId call;
    std::size_t taken = 0;
};

/// The steps of a trace, stage after stage. Step 0 is the input before anything has happened.
class Timeline {
public:
    Timeline() = default;
    explicit Timeline(const Trace& trace);

    StepIndex last() const { return StepIndex(ends_.back()); }
    /// The steps that have been taken when `stage` starts and ends.
    Range span(Stage stage) const;
    Step at(StepIndex step) const;
    StepIndex indexOf(Step step) const {
        return StepIndex(step.stage == Stage::Input ? 0 : span(step.stage).begin + step.index + 1);
    }
    /// How many of the stage's steps have been taken by `step`.
    std::size_t taken(Stage stage, StepIndex step) const;

    StepIndex nextStageEnd(StepIndex step) const;
    StepIndex previousStageEnd(StepIndex step) const;

private:
    std::array<std::size_t, allStages.size()> ends_{};
};

CallStep callStep(const Trace& trace, std::size_t reduceStep);

/// How many of a call's steps are among the first `reduceSteps` of the stage.
std::size_t stepsTakenBy(const Trace& trace, CallId call, std::size_t reduceSteps);

/// The record that a step is about. A map step may emit none.
std::optional<RecordId> recordOf(const Trace& trace, Step step);

} // namespace shufflescope
