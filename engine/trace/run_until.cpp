#include "engine/trace/run_until.h"

#include "engine/job/hooks.h"

namespace shufflescope {
namespace {

std::optional<StepIndex> firstAfter(const Trace& trace, const Timeline& timeline, const Lineage& lineage,
                                    RecordId record, StepIndex from) {
    std::optional<StepIndex> found;
    const auto reaches = [&](Stage stage, std::size_t index) {
        if (index < timeline.span(stage).size() && timeline.indexOf({stage, index}) > from)
            found = timeline.indexOf({stage, index});
        return found.has_value();
    };
    if (reaches(Stage::Map, trace.records->rowOf(record)) || reaches(Stage::Partition, record) ||
        timeline.span(Stage::Sort).empty())
        return found;
    const Position position = lineage.sortedPositionOf(record);
    if (reaches(Stage::Sort, position) || reaches(Stage::Group, position) || !trace.reduction)
        return found;
    // A record that is never read ends with its call.
    const CallId call = trace.groups->callAt(position);
    const Range steps{trace.reduction->stepsBefore(call), trace.reduction->stepsBefore(CallId(call + 1))};
    if (!steps.empty())
        reaches(Stage::Reduce, std::min(steps.begin + (position - trace.groups->starts[call]), steps.end - 1));
    return found;
}

} // namespace

std::optional<StepIndex> nextStepOf(const Trace& trace, const Lineage& lineage, RecordId record,
                                    StepIndex from) {
    return firstAfter(trace, Timeline(trace), lineage, record, from);
}

std::optional<StepIndex> nextGroupBoundary(const Trace& trace, StepIndex from) {
    const Timeline timeline(trace);
    for (const Stage stage : {Stage::Group, Stage::Reduce}) {
        if (timeline.span(stage).empty())
            continue;
        const auto start = [&](std::size_t call) -> std::size_t {
            return stage == Stage::Group ? std::size_t{trace.groups->starts[call]}
                                         : trace.reduction->stepsBefore(CallId(call));
        };
        const std::size_t next = start(firstWhere({0, trace.groups->count()}, [&](std::size_t call) {
            return start(call) >= timeline.taken(stage, from);
        }));
        if (next < timeline.span(stage).size())
            return timeline.indexOf({stage, next});
    }
    return std::nullopt;
}

std::optional<StepIndex> nextStepWhere(const Trace& trace, const Lineage& lineage, const std::string& condition,
                                       StepIndex from, Progress& progress) {
    progress.begin(Activity::Search);
    if (!trace.records)
        return std::nullopt;
    java::Signature signature;
    java::Columns columns;
    for (const std::string& name : recordFields(trace.job)) {
        signature.input.push_back({name, trace.records->field(name).type});
        columns.input.push_back(trace.records->field(name).column.get());
    }
    java::Machine machine(java::compile(java::Hook::Filter, {condition}, signature), columns);
    machine.watch(progress);
    const Timeline timeline(trace);
    std::optional<StepIndex> nearest;
    for (std::size_t record = 0; record < trace.records->size; ++record) {
        progress.throwIfCancelled();
        const std::optional<StepIndex> step = machine.filter(record)
                                                  ? firstAfter(trace, timeline, lineage, RecordId(record), from)
                                                  : std::nullopt;
        if (step && (!nearest || *step < *nearest))
            nearest = step;
    }
    return nearest;
}

} // namespace shufflescope
