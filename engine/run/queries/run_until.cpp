#include "engine/run/queries/run_until.h"

#include "engine/java/java.h"
#include "engine/run/kinds/stage_traits.h"

namespace shufflescope {

std::optional<StepIndex> nextStepOf(const Run& run, RecordId record, StepIndex from) {
    const Timeline& timeline = run.timeline();
    const Selection selection = run.selectionOf(record);
    for (const StageView& stage : run.stages()) {
        if (timeline.span(stage.kind).end <= from)
            continue;
        const std::optional<Position> position = run.positionIn(stage.kind, selection);
        const std::optional<std::size_t> step =
            position ? traitsOf(stage.kind).stepOf(run, *position) : std::nullopt;
        if (step && timeline.indexOf({stage.kind, *step}) > from)
            return timeline.indexOf({stage.kind, *step});
    }
    return std::nullopt;
}

std::optional<StepIndex> nextGroupBoundary(const Run& run, StepIndex from) {
    const Timeline& timeline = run.timeline();
    for (const Stage stage : {Stage::Group, Stage::Reduce}) {
        const auto start = [&](std::size_t call) -> std::size_t {
            return stage == Stage::Group ? std::size_t{run.calls().starts[call]}
                                         : run.output().stepsBefore(CallId(call));
        };
        const std::size_t next = start(firstWhere({0, run.calls().count()}, [&](std::size_t call) {
            return start(call) >= timeline.taken(stage, from);
        }));
        if (next < timeline.span(stage).size())
            return timeline.indexOf({stage, next});
    }
    return std::nullopt;
}

Names conditionFields(const Run& run) {
    Names names = namesOf(run.records().key);
    for (const Field& field : run.records().value)
        if (!run.records().inKey(field.name))
            names.push_back(field.name);
    return names;
}

std::optional<StepIndex> nextStepWhere(const Run& run, const std::string& condition, StepIndex from,
                                       Progress& progress) {
    progress.begin(Activity::Search);
    if (!run.stage(Stage::Map).reached())
        return std::nullopt;
    java::Signature signature;
    java::Columns columns;
    for (const std::string& name : conditionFields(run)) {
        signature.input.push_back({name, run.records().field(name).type});
        columns.input.push_back(run.records().field(name).column.get());
    }
    java::Machine machine(java::compile(java::Hook::Filter, {condition}, signature), columns);
    machine.watch(progress);
    std::optional<StepIndex> nearest;
    for (std::size_t record = 0; record < run.records().size; ++record) {
        progress.throwIfCancelled();
        const std::optional<StepIndex> step =
            machine.filter(record) ? nextStepOf(run, RecordId(record), from) : std::nullopt;
        if (step && (!nearest || *step < *nearest))
            nearest = step;
    }
    return nearest;
}

} // namespace shufflescope
