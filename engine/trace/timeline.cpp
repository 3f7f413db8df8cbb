#include "engine/trace/timeline.h"

#include <algorithm>
#include <numeric>

namespace shufflescope {

Timeline::Timeline(const Trace& trace) {
    ends_ = {0,
             trace.records ? trace.records->rowsMapped : 0,
             trace.partitions ? trace.partitions->assigned : 0,
             trace.sorted ? trace.sorted->order.size() : 0,
             trace.groups ? std::size_t{trace.groups->starts[trace.groups->count()]} : 0,
             trace.reduction ? trace.reduction->stepsBefore(CallId(trace.groups->count())) : 0};
    std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
}

Range Timeline::span(Stage stage) const {
    const auto index = static_cast<std::size_t>(stage);
    return {index == 0 ? 0 : ends_[index - 1], ends_[index]};
}

Step Timeline::at(StepIndex step) const {
    const auto stage = static_cast<Stage>(std::lower_bound(ends_.begin(), ends_.end(), step) - ends_.begin());
    return {stage, stage == Stage::Input ? 0 : step - span(stage).begin - 1};
}

std::size_t Timeline::taken(Stage stage, StepIndex step) const {
    const Range steps = span(stage);
    return std::clamp<std::size_t>(step, steps.begin, steps.end) - steps.begin;
}

StepIndex Timeline::nextStageEnd(StepIndex step) const {
    return StepIndex(*std::upper_bound(ends_.begin(), ends_.end() - 1, step));
}

StepIndex Timeline::previousStageEnd(StepIndex step) const {
    return StepIndex(span(at(step).stage).begin);
}

CallStep callStep(const Trace& trace, std::size_t reduceStep) {
    const Reduction& reduction = *trace.reduction;
    const CallId call(firstWhere({0, trace.groups->count()}, [&](std::size_t c) {
        return reduction.stepsBefore(CallId(c + 1)) > reduceStep;
    }));
    return {call, reduceStep - reduction.stepsBefore(call) + 1};
}

std::size_t stepsTakenBy(const Trace& trace, CallId call, std::size_t reduceSteps) {
    if (!trace.reduction)
        return 0;
    const std::size_t first = trace.reduction->stepsBefore(call);
    return std::clamp(reduceSteps, first, trace.reduction->stepsBefore(CallId(call + 1))) - first;
}

std::optional<RecordId> recordOf(const Trace& trace, Step step) {
    switch (step.stage) {
    case Stage::Input: return std::nullopt;
    case Stage::Map: {
        const Range emitted = trace.records->recordsOf(RowId(step.index));
        return emitted.empty() ? std::nullopt : std::optional(RecordId(emitted.begin));
    }
    case Stage::Partition: return RecordId(step.index);
    case Stage::Reduce: {
        const CallStep at = callStep(trace, step.index);
        return trace.recordAt(Position(trace.groups->starts[at.call] + at.taken - 1));
    }
    default: return trace.recordAt(Position(step.index));
    }
}

} // namespace shufflescope
