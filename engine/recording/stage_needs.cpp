#include "engine/recording/stage_needs.h"

#include "engine/recording/decoder.h"

namespace shufflescope::recording {
namespace {

void checkInputAndMap(const Run& run) {
    const StageView& input = run.stage(Stage::Input);
    const StageView& map = run.stage(Stage::Map);
    require(input.size() == run.input().count() && input.completion != Completion::Failed, "input");
    require(map.lanes() == 1, "stages.lane_ends"); // The flow draws one map task.
    require(map.size() == run.records().size && map.order->isIdentity(), "records");
    require(map.reached() == !run.records().key.empty(), "records");
    require(!map.done() || run.records().rowsMapped == input.size(), "records.rows_mapped");
}

/// It takes the records in the order of their ids, up to the one that fails.
void checkPartition(const Run& run) {
    const StageView& stage = run.stage(Stage::Partition);
    require(stage.order->records().begin == 0, "orders.first");
    require(!stage.done() || stage.size() == run.records().size, "stages.lane_ends");
    require(stage.completion != Completion::Failed || stage.size() < run.records().size, "stages.lane_ends");
    require(stage.rule.isCode() || stage.rule.partitioner(), "stages.rule");
    for (std::size_t lane = 0; lane < stage.lanes(); ++lane)
        for (std::size_t position = stage.lane(lane).begin + 1; position < stage.lane(lane).end; ++position)
            require(stage.recordAt(position - 1) < stage.recordAt(position), "orders.indices");
}

/// A comparator that fails leaves nothing behind.
void checkComparing(const Run& run, Stage kind) {
    const StageView& stage = run.stage(kind);
    require(stage.size() == (stage.done() ? run.before(kind)->size() : 0), "stages.lane_ends");
    require(stage.rule.isCode() || stage.rule.byFields(), "stages.rule");
}

void checkLinesUp(const Run& run, Stage kind) {
    require(run.stage(kind).order == run.before(kind)->order, "stages.order");
}

void checkReducersOwnRecords(const Run& run, const StageView& stage) {
    for (std::size_t lane = 0; lane < stage.lanes(); ++lane)
        for (std::size_t position = stage.lane(lane).begin; position < stage.lane(lane).end; ++position)
            require(run.reducerOf(stage.recordAt(position)) == lane, "reducer_of");
}

} // namespace

Range decisionsToKeep(const StageView& stage, std::size_t reducers) {
    if (stage.kind == Stage::Partition) {
        const std::size_t end = stage.size() + (stage.completion == Completion::Failed ? 1 : 0);
        const Range asked{stage.rule.isCode() ? 0 : stage.size(), end};
        return reducers == 1 || asked.empty() ? Range() : asked;
    }
    const bool compares = stage.kind == Stage::Sort || stage.kind == Stage::Group;
    return compares && stage.rule.isCode() ? Range{0, stage.size()} : Range();
}

void checkStages(const Run& run) {
    const Run notBegun;
    for (const StageView& usual : notBegun.stages())
        require(run.has(usual.kind) && run.stage(usual.kind).laneKind == usual.laneKind, "stages");
    require(run.failure().has_value() != run.stages().back().done(), "failure");
    checkInputAndMap(run);
    checkPartition(run);
    checkComparing(run, Stage::Sort);
    checkComparing(run, Stage::Group);
    if (run.stage(Stage::Group).done())
        checkLinesUp(run, Stage::Group);
    if (run.stage(Stage::Reduce).reached())
        checkLinesUp(run, Stage::Reduce);
    for (const StageView& stage : run.stages())
        if (stage.laneKind == LaneKind::Reducer)
            checkReducersOwnRecords(run, stage);
}

} // namespace shufflescope::recording
