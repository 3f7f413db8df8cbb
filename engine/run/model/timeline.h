#pragma once

#include "engine/base/ids.h"
#include "engine/run/model/stage.h"

#include <vector>

namespace shufflescope {

/// One step of one stage, counted from 0 within it.
struct Step {
    Stage stage = Stage::Input;
    std::size_t index = 0;

    bool operator==(const Step&) const = default;
};

/// The steps of a run, stage after stage. Step 0 is the input before anything has happened.
class Timeline {
public:
    void append(Stage stage, std::size_t steps) { spans_.push_back({stage, {last(), last() + steps}}); }

    StepIndex last() const { return StepIndex(spans_.empty() ? 0 : spans_.back().steps.end); }
    /// The steps that have been taken when `stage` starts and ends. If the run lacks it, none, at its place.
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
    struct Span {
        Stage stage;
        Range steps;
    };

    std::vector<Span> spans_;
};

} // namespace shufflescope
