#include "engine/stages/map_only.h"

#include "engine/base/limits.h"
#include "engine/base/text.h"

namespace shufflescope {

ReductionPtr writeAsMapped(const RecordsPtr& records, const MapTasks& tasks, const Job& job,
                           Progress& progress) {
    if (tasks.count() > limits::mapTasks)
        throw settingError(
            "partition.reducers",
            fill(Tr::tr("A job without reducers can have at most %1 map tasks."), grouped(limits::mapTasks)));
    // That is what the default reducer writes, if each task's records are one group.
    auto asEmitted = std::make_shared<Sorted>(Sorted{.order = Buffer<RecordId>(records->size)});
    for (std::size_t record = 0; record < records->size; ++record)
        asEmitted->order[record] = RecordId(record);
    auto groups = std::make_shared<Groups>(Groups{Buffer<Position>(tasks.count() + 1), {0}});
    for (std::size_t task = 0; task < tasks.count(); ++task) {
        const std::size_t calls = groups->count() + (tasks.records(task).empty() ? 0 : 1);
        groups->starts[calls] = Position(tasks.records(task).end);
        groups->laneStarts.push_back(calls);
    }
    Job plain = job;
    plain.reduce = {};
    return reduceByColumns({records, asEmitted, groups}, plain, progress);
}

} // namespace shufflescope
