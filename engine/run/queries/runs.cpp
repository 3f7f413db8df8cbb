#include "engine/run/queries/runs.h"

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/run/kinds/stage_traits.h"

namespace shufflescope {

std::size_t mapTaskOf(const Run& run, RecordId record) {
    return run.stage(Stage::Map).laneAt(run.originOf(record));
}

std::size_t spillOf(const Run& run, RecordId record) {
    if (run.spillSize() == 0)
        return 0;
    return (run.originOf(record) - run.stage(Stage::Map).lane(mapTaskOf(run, record)).begin) / run.spillSize();
}

std::size_t spillsOf(const Run& run, std::size_t mapTask) {
    return run.spillSize() == 0 ? 1 : blockCount(run.stage(Stage::Map).lane(mapTask).size(), run.spillSize());
}

bool runsCombiner(const Run& run, Stage stage, std::size_t mapTask) {
    return stage == Stage::Combine || spillsOf(run, mapTask) >= spillsToCombineAgain;
}

Range runAround(const Run& run, Stage stage, std::size_t position) {
    const StageView& view = run.stage(stage);
    const Range lane = view.lane(view.laneAt(position));
    const Runs runs = traitsOf(stage).runs();
    if (runs == Runs::None)
        return lane;
    const auto identityAt = [&](std::size_t at) {
        const RecordId record = view.recordAt(at);
        return std::tuple(std::size_t{run.reducerOf(record)}, mapTaskOf(run, record),
                          runs == Runs::OfSpills ? spillOf(run, record) : 0);
    };
    const auto own = identityAt(position);
    return {firstWhere({lane.begin, position}, [&](std::size_t at) { return identityAt(at) == own; }),
            firstWhere({position + 1, lane.end}, [&](std::size_t at) { return identityAt(at) != own; })};
}

QString runOwnerText(const Run& run, Stage stage, RecordId record) {
    const std::size_t task = mapTaskOf(run, record);
    if (traitsOf(stage).runs() == Runs::OfSpills && spillsOf(run, task) > 1)
        return fill(Tr::tr("spill %2 of map task %1"), task, spillOf(run, record));
    return fill(Tr::tr("map task %1"), task);
}

} // namespace shufflescope
