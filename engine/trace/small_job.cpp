#include "engine/trace/small_job.h"

#include "engine/base/text.h"
#include "engine/stages/sort.h"
#include "engine/trace/rules.h"

#include <set>

namespace shufflescope {
namespace {

/// Ranges that were sampled would be sampled anew, and send the records elsewhere.
void keepRanges(const Trace& trace, PartitionSpec& partition) {
    const std::optional<Partitioner>& partitioner = trace.partitions->partitioner;
    if (!partitioner || std::ssize(partitioner->splits()) != partition.reducers - 1 || trace.job.sort.isJava())
        return;
    std::vector<SplitPoint> splits;
    for (const Partitioner::Split& split : partitioner->splits())
        std::ranges::transform(split, std::back_inserter(splits.emplace_back()), toString);
    if (!partition.isJava())
        partition.editForm().splits = splits;
}

} // namespace

SmallJob takeGroupsOut(const Trace& trace, const Run& run, std::span<const RecordId> records) {
    trace.throwIfFailed();
    if (!trace.groups)
        throw Error(Tr::tr("A job without reducers has no groups."));
    if (trace.combining)
        throw Error(
            Tr::tr("What a combiner writes depends on all of its map task's records. Remove it first."));
    std::set<std::size_t> calls;
    for (const RecordId record : records)
        calls.insert(trace.groups->callAt(*run.positionIn(Stage::Group, run.selectionOf(record))));

    SmallJob small{trace.job, calls.size()};
    std::set<std::size_t> rows;
    for (const RecordId record : records)
        rows.insert(trace.records->rowOf(record));
    for (const std::size_t call : calls) {
        const Range positions = trace.groups->positions(CallId(call));
        const std::size_t taken = std::min(positions.size(), smallJobRows / calls.size() + 1);
        small.complete = small.complete && taken == positions.size();
        // The first and the last are among them: reducers most often write one of those.
        for (std::size_t i = 0; i < taken; ++i) {
            const Position position(positions.begin +
                                    i * (positions.size() - 1) / std::max<std::size_t>(taken - 1, 1));
            rows.insert(trace.records->rowOf(trace.sorted->order[position]));
        }
    }

    const Table& table = *trace.table;
    std::string text(table.commonHeader());
    text += text.empty() ? "" : "\n";
    for (const std::size_t row : rows)
        text.append(table.text(RowId(row))).push_back('\n');
    small.job.title = trace.job.title.empty() ? jobTitle(trace.job).toStdString() : trace.job.title;
    small.job.source = {.text = text};
    small.job.input = table.settledInput();
    small.job.input.skip = 0;
    if (trace.job.partition.reducers <= smallJobReducers)
        keepRanges(trace, small.job.partition);
    else
        small.job.partition = {.rule = PartitionByFields{.by = groupFields(trace.job)}};
    return small;
}

} // namespace shufflescope
