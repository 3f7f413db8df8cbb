#include "engine/compare/difference.h"

#include "engine/base/parallel.h"
#include "engine/compare/call_changes.h"
#include "engine/compare/line_changes.h"
#include "engine/compare/sections.h"
#include "engine/job/hooks.h"
#include "engine/trace/rules.h"

namespace shufflescope {
namespace {

template <class Result>
bool bothFinished(Both<const Trace&> traces, Result Trace::*stage) {
    const auto finished = [&](const Trace& trace) { return trace.*stage && !(trace.*stage)->failure; };
    return finished(traces.a) && finished(traces.b);
}

void markRecords(Both<const Trace&> traces, const RecordMatch& match, Both<Changes>& changes,
                 Progress& progress) {
    const bool partitioned = bothFinished(traces, &Trace::partitions);
    if (partitioned && traces.a.partitions == traces.b.partitions)
        return;
    for (const Side side : {Side::A, Side::B}) {
        Marks<RecordChange>& marks = changes[side].records = Marks<RecordChange>(traces[side].records->size);
        forBlocks(marks.size(), recordBlock, progress, [&](Range block) {
            for (std::size_t index = block.begin; index < block.end; ++index) {
                const RecordId record(index);
                if (const std::optional<RecordId> other = match.across(side, record); !other)
                    marks.set(record, RecordChange::OnlyHere);
                else if (partitioned &&
                         traces[side].partitions->of(record) != traces[opposite(side)].partitions->of(*other))
                    marks.set(record, RecordChange::OtherReducer);
            }
        });
    }
}

} // namespace

Difference compareTraces(const Trace& a, const Trace& b, Progress& progress, std::size_t mostListed) {
    progress.begin(Activity::Check);
    const Both<const Trace&> traces{a, b};
    Difference difference{.sameInput = a.source && b.source && sameText(*a.source, *b.source)};
    if (difference.sameInput && bothFinished(traces, &Trace::records)) {
        const RecordMatch match(a, b, progress);
        markRecords(traces, match, difference.changes, progress);
        if (bothFinished(traces, &Trace::groups))
            markCalls(traces, match, difference.changes, progress);
    }
    if (bothFinished(traces, &Trace::reduction))
        markLines(traces, difference.changes, progress);
    describeChanges(traces, mostListed, difference, progress);
    return difference;
}

bool sameRule(const Job& a, const Job& b, Stage stage) {
    if (a.java != b.java && stage != Stage::Input && !javaOf(a, hookOf(stage)).empty())
        return false;
    switch (stage) {
    case Stage::Input: return a.source == b.source && a.input == b.input && a.badRecords == b.badRecords;
    case Stage::Map: return a.map == b.map;
    case Stage::Partition: return a.partition == b.partition;
    case Stage::Sort: return a.sort == b.sort;
    case Stage::Group: return a.group == b.group;
    case Stage::Reduce: return a.reduce == b.reduce && a.outputSeparator == b.outputSeparator;
    }
    Q_UNREACHABLE();
}

} // namespace shufflescope
