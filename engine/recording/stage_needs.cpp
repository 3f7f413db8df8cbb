#include "engine/recording/stage_needs.h"

#include "engine/recording/decoder.h"
#include "engine/run/kinds/stage_traits.h"
#include "engine/run/queries/runs.h"

namespace shufflescope::recording {
namespace {

/// The stages that a run with these map tasks, spills and reducers has.
std::vector<Stage> neededStages(const Run& run) {
    std::vector<Stage> kinds{Stage::Input, Stage::Map, Stage::Partition};
    if (run.reducers() == 0)
        return kinds;
    std::size_t spills = 0;
    for (std::size_t task = 0; task < run.mapTasks(); ++task)
        spills = std::max(spills, spillsOf(run, task));
    const bool combines = run.has(Stage::Combine);
    kinds.push_back(Stage::Sort);
    if (combines)
        kinds.push_back(Stage::Combine);
    if (spills > 1)
        kinds.push_back(Stage::SpillMerge);
    if (combines && spills >= spillsToCombineAgain)
        kinds.push_back(Stage::Recombine);
    if (combines || spills > 1 || run.mapTasks() > 1)
        kinds.insert(kinds.end(), {Stage::Copy, Stage::Merge});
    kinds.insert(kinds.end(), {Stage::Group, Stage::Reduce});
    return kinds;
}

void checkStageList(const Run& run) {
    require(std::ranges::equal(run.stages(), neededStages(run), {}, &StageView::kind), "stages");
    const Stage firstByReducer = run.has(Stage::Copy) || run.reducers() == 0 ? Stage::Copy : Stage::Partition;
    for (const StageView& stage : run.stages())
        require((stage.laneKind == LaneKind::Reducer) == (stage.kind >= firstByReducer), "stages.lane_kind");
}

void checkInputAndMap(const Run& run) {
    const StageView& input = run.stage(Stage::Input);
    const StageView& map = run.stage(Stage::Map);
    require(input.size() == run.input().count() && input.completion != Completion::Failed, "input");

    require(map.size() == run.records().size && map.order->isIdentity(), "records");
    require(map.reached() == !run.records().key.empty(), "records");
    require(!map.done() || run.records().rowsMapped == input.size(), "records.rows_mapped");
    for (std::size_t task = 0; task < map.lanes(); ++task)
        if (const Range emitted = map.lane(task); !emitted.empty())
            for (const std::size_t record : {emitted.begin, emitted.end - 1})
                require(input.lane(task).contains(run.records().rowOf(RecordId(record))), "stages.lane_ends");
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
            require(stage.recordAt(position - 1) < stage.recordAt(position) ||
                        run.reducerOf(stage.recordAt(position - 1)) != run.reducerOf(stage.recordAt(position)),
                    "orders.indices");
}

bool comparesKeys(Stage kind) {
    return kind == Stage::Sort || kind == Stage::SpillMerge || kind == Stage::Merge || kind == Stage::Group;
}

/// A comparator or a combiner that fails leaves nothing behind.
void checkSize(const Run& run, const StageView& stage) {
    if (!makesRecords(stage))
        require(stage.size() == (stage.done() ? run.before(stage.kind)->size() : 0), "stages.lane_ends");
}

/// Which of its map task's runs a record is in. A stage has them in this order.
std::pair<std::size_t, std::size_t> runWithinTask(const Run& run, const StageView& stage,
                                                  std::size_t position) {
    const RecordId record = stage.recordAt(position);
    return {traitsOf(stage.kind).runs() == Runs::OfSpills ? spillOf(run, record) : 0, run.reducerOf(record)};
}

void checkTasksOwnRuns(const Run& run, const StageView& stage, Progress& progress) {
    for (std::size_t task = 0; task < stage.lanes(); ++task) {
        std::pair<std::size_t, std::size_t> last;
        for (std::size_t position = stage.lane(task).begin; position < stage.lane(task).end; ++position) {
            progress.throwIfCancelled();
            const auto own = runWithinTask(run, stage, position);
            require(mapTaskOf(run, stage.recordAt(position)) == task && last <= own, "orders.indices");
            last = own;
        }
    }
}

void checkCallsStayInRuns(const Run& run, const CombinedRecords& combined, Progress& progress) {
    const StageView& given = *run.before(combined.stage);
    for (std::size_t call = 0; call < combined.calls(); ++call) {
        progress.throwIfCancelled();
        const Range read = combined.inputOf(call);
        require(given.laneAt(read.begin) == given.laneAt(read.end - 1) &&
                    runWithinTask(run, given, read.begin) == runWithinTask(run, given, read.end - 1),
                "stages.combined");
    }
}

/// A reducer fetches each map task's run in one piece.
void checkFetchedRuns(const Run& run, Progress& progress) {
    const StageView& stage = run.stage(Stage::Copy);
    std::vector<std::optional<std::size_t>> lastFetched(run.mapTasks());
    for (std::size_t position = 0; position < stage.size(); ++position) {
        progress.throwIfCancelled();
        std::optional<std::size_t>& last = lastFetched[mapTaskOf(run, stage.recordAt(position))];
        require(!last || *last + 1 == position || stage.laneAt(*last) != stage.laneAt(position),
                "orders.indices");
        last = position;
    }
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
    return comparesKeys(stage.kind) && stage.rule.isCode() ? Range{0, stage.size()} : Range();
}

bool makesRecords(const StageView& stage) {
    return (stage.kind == Stage::Combine || stage.kind == Stage::Recombine) && stage.done();
}

bool hasOutput(const Run& run) {
    return run.reducers() == 0 ? !run.failure() : run.stage(Stage::Reduce).reached();
}

void checkStages(const Run& run, Progress& progress) {
    checkStageList(run);
    checkInputAndMap(run);
    checkPartition(run);
    if (run.reducers() == 0) {
        require(!run.stage(Stage::Partition).reached(), "stages.completion");
        require(run.failure() || run.stage(Stage::Map).done(), "failure");
        return;
    }
    require(run.failure().has_value() != run.stages().back().done(), "failure");
    for (const StageView& stage : run.stages()) {
        if (stage.kind > Stage::Partition && stage.kind < Stage::Reduce)
            checkSize(run, stage);
        require(!comparesKeys(stage.kind) || stage.rule.isCode() || stage.rule.byFields(), "stages.rule");
    }
    if (run.stage(Stage::Group).done())
        checkLinesUp(run, Stage::Group);
    if (run.stage(Stage::Reduce).reached())
        checkLinesUp(run, Stage::Reduce);
    for (const StageView& stage : run.stages()) {
        if (stage.laneKind == LaneKind::Reducer)
            checkReducersOwnRecords(run, stage);
        else if (stage.kind > Stage::Map)
            checkTasksOwnRuns(run, stage, progress);
        if (const CombinedRecords* combined = run.combinedIn(stage.kind))
            checkCallsStayInRuns(run, *combined, progress);
    }
    checkFetchedRuns(run, progress);
}

} // namespace shufflescope::recording
