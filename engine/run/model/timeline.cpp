#include "engine/run/model/timeline.h"

#include <algorithm>

namespace shufflescope {

Range Timeline::span(Stage stage) const {
    const auto found = std::ranges::lower_bound(spans_, stage, {}, &Span::stage);
    if (found == spans_.end())
        return {last(), last()};
    return found->stage == stage ? found->steps : Range{found->steps.begin, found->steps.begin};
}

Step Timeline::at(StepIndex step) const {
    for (const Span& span : spans_)
        if (step > 0 && span.steps.contains(step - 1))
            return {span.stage, step - 1 - span.steps.begin};
    return {};
}

std::size_t Timeline::taken(Stage stage, StepIndex step) const {
    const Range steps = span(stage);
    return std::clamp<std::size_t>(step, steps.begin, steps.end) - steps.begin;
}

StepIndex Timeline::nextStageEnd(StepIndex step) const {
    return step < last() ? StepIndex(span(at(StepIndex(step + 1)).stage).end) : last();
}

StepIndex Timeline::previousStageEnd(StepIndex step) const {
    return StepIndex(span(at(step).stage).begin);
}

} // namespace shufflescope
