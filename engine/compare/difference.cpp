#include "engine/compare/difference.h"

#include "engine/base/parallel.h"
#include "engine/compare/call_changes.h"
#include "engine/compare/line_changes.h"
#include "engine/compare/sections.h"

namespace shufflescope {
namespace {

bool bothFinished(Both<const Run&> runs, Stage stage) {
    return runs.a.stage(stage).done() && runs.b.stage(stage).done();
}

void markRecords(Both<const Run&> runs, const RecordMatch& match, Both<Changes>& changes, Progress& progress) {
    const bool partitioned = bothFinished(runs, Stage::Partition);
    const bool sameRecords = &runs.a.records() == &runs.b.records();
    if (sameRecords && partitioned && runs.a.reducers() == 1 && runs.b.reducers() == 1)
        return;
    for (const Side side : {Side::A, Side::B}) {
        Marks<RecordChange>& marks = changes[side].records = Marks<RecordChange>(runs[side].records().size);
        forBlocks(marks.size(), recordBlock, progress, [&](Range block) {
            for (std::size_t index = block.begin; index < block.end; ++index) {
                const RecordId record(index);
                if (const std::optional<RecordId> other = match.across(side, record); !other)
                    marks.set(record, RecordChange::OnlyHere);
                else if (partitioned && runs[side].reducerOf(record) != runs[opposite(side)].reducerOf(*other))
                    marks.set(record, RecordChange::OtherReducer);
            }
        });
    }
}

} // namespace

Difference compareRuns(const Run& a, const Run& b, Progress& progress, std::size_t mostListed) {
    progress.begin(Activity::Check);
    const Both<const Run&> runs{a, b};
    Difference difference{.sameInput = bothFinished(runs, Stage::Input) && a.input().hasTextOf(b.input())};
    if (difference.sameInput && bothFinished(runs, Stage::Map)) {
        const RecordMatch match(a, b, progress);
        markRecords(runs, match, difference.changes, progress);
        if (bothFinished(runs, Stage::Group))
            markCalls(runs, match, difference.changes, progress);
    }
    if (!a.failure() && !b.failure() && bothFinished(runs, Stage::Map))
        markLines(runs, difference.changes, progress);
    describeChanges(runs, mostListed, difference, progress);
    return difference;
}

} // namespace shufflescope
