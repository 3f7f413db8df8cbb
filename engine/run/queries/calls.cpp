#include "engine/run/queries/calls.h"

namespace shufflescope {

CallStep callStep(const Run& run, std::size_t reduceStep) {
    const CallId call(firstWhere({0, run.calls().count()}, [&](std::size_t each) {
        return stepsOf(run, CallId(each)).end > reduceStep;
    }));
    return {call, reduceStep - stepsOf(run, call).begin + 1};
}

Range stepsOf(const Run& run, CallId call) {
    return {run.output().stepsBefore(call), run.output().stepsBefore(CallId(call + 1))};
}

std::size_t stepsTakenBy(const Run& run, CallId call, std::size_t reduceSteps) {
    const Range steps = stepsOf(run, call);
    return std::clamp(reduceSteps, steps.begin, steps.end) - steps.begin;
}

RecordId openerOf(const Run& run, CallId call) {
    return run.stage(Stage::Group).recordAt(run.calls().starts[call]);
}

Names groupFields(const Run& run) {
    for (const Stage stage : {Stage::Group, Stage::Sort})
        if (const Rule::ByFields* form = run.stage(stage).rule.byFields())
            return namesOf(form->by);
    return namesOf(run.records().key);
}

} // namespace shufflescope
