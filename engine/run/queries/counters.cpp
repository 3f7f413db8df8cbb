#include "engine/run/queries/counters.h"

#include "engine/base/text.h"
#include "engine/run/queries/runs.h"

namespace shufflescope {

namespace {

/// The bytes that Hadoop's variable-length integer takes for a length.
std::size_t vintBytes(std::size_t length) {
    return length < 128 ? 1 : 1 + (static_cast<std::size_t>(std::bit_width(length)) + 7) / 8;
}

/// A key or a value in a run: its length, then its fields.
std::size_t framedBytes(const std::vector<Field>& fields, std::size_t record) {
    std::size_t bytes = 0;
    for (const Field& field : fields) {
        if (field.type == Type::Text) {
            const std::size_t length = field.column->text(record).size();
            bytes += vintBytes(length) + length;
        } else {
            bytes += field.type == Type::Int ? 4 : 8;
        }
    }
    return vintBytes(bytes) + bytes;
}

Copied copyOf(const Run& run, const Records& records, std::size_t count) {
    constexpr std::size_t bytesAroundRun = 6;
    Copied copied{count, bytesAroundRun * run.mapTasks() * run.reducers()};
    for (std::size_t record = 0; record < count; ++record)
        copied.bytes += framedBytes(records.key, record) + framedBytes(records.value, record);
    return copied;
}

/// The records that the combiner read and wrote. Those that a task passed on are in neither count.
std::pair<std::size_t, std::size_t> combinerRecords(const Run& run) {
    std::pair<std::size_t, std::size_t> counts;
    for (const Stage kind : {Stage::Combine, Stage::Recombine}) {
        for (std::size_t task = 0; run.combinedIn(kind) && task < run.mapTasks(); ++task) {
            if (runsCombiner(run, kind, task)) {
                counts.first += run.before(kind)->lane(task).size();
                counts.second += run.stage(kind).lane(task).size();
            }
        }
    }
    return counts;
}

} // namespace

Copied copiedIn(const Run& run) {
    const StageView& input = run.reducerInput();
    return input.done()
               ? copyOf(run, run.fieldsOf(RecordId(input.order->records().begin)).columns, input.size())
               : Copied();
}

Copied copiedWithoutCombiner(const Run& run) {
    return copyOf(run, run.records(), run.records().size);
}

std::vector<Counter> counters(const Run& run) {
    const auto [combinerRead, combinerWrote] = combinerRecords(run);
    const Copied copied = copiedIn(run);
    const StageView& grouped = run.stage(Stage::Group);
    return {
        {"map_input_records", Tr::tr("Map input records"), run.input().lineCount()},
        {"map_output_records", Tr::tr("Map output records"), run.records().size},
        {"combine_input_records", Tr::tr("Combine input records"), combinerRead},
        {"combine_output_records", Tr::tr("Combine output records"), combinerWrote},
        {"copied_records", Tr::tr("Records copied"), copied.records},
        {"reduce_shuffle_bytes", Tr::tr("Bytes copied"), copied.bytes},
        {"reduce_input_groups", Tr::tr("Reduce input groups"), run.calls().count()},
        {"reduce_input_records", Tr::tr("Reduce input records"),
         grouped.reached() ? run.before(Stage::Group)->size() : 0},
        {"reduce_output_records", Tr::tr("Reduce output records"),
         run.reducers() == 0 ? 0 : run.output().lineCount()},
        {"skipped_bad_records", Tr::tr("Bad lines skipped"), run.input().skippedRows().size()},
    };
}

} // namespace shufflescope
