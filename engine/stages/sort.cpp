#include "engine/stages/sort.h"

#include "engine/data/packed_key.h"
#include "engine/stages/map_tasks.h"
#include "engine/stages/merge_sort.h"

#include <random>

namespace shufflescope {
namespace {

/// A number for each record that puts ties in the order that `sort.ties` asks for.
ColumnPtr tieBreaker(std::size_t count, std::size_t ties, Progress& progress) {
    ColumnBuilder builder(Type::Long, count, std::make_shared<Bytes>());
    ColumnBuilder::Writer writer = builder.writer({0, count});
    std::mt19937_64 random(ties);
    for (std::size_t record = 0; record < count; ++record)
        writer.set(record, Value::of(Kind::Long,
                                     static_cast<std::int64_t>(ties == 1 ? count - record : random() >> 36)));
    builder.merge(std::move(writer));
    return builder.finish(progress);
}

/// For each record, how early its map task is fetched.
ColumnPtr fetchRanks(const std::vector<std::size_t>& taskStarts, const ShuffleSpec& shuffle,
                     Progress& progress) {
    ColumnBuilder builder(Type::Long, taskStarts.back(), std::make_shared<Bytes>());
    ColumnBuilder::Writer writer = builder.writer({0, taskStarts.back()});
    std::int64_t rank = 0;
    for (const std::size_t task : fetchOrderOf(taskStarts.size() - 1, shuffle)) {
        for (std::size_t record = taskStarts[task]; record < taskStarts[task + 1]; ++record)
            writer.set(record, Value::of(Kind::Long, rank));
        ++rank;
    }
    builder.merge(std::move(writer));
    return builder.finish(progress);
}

} // namespace

SortedPtr sortRecords(const Records& records, const Partitions& partitions,
                      const std::vector<std::size_t>& taskStarts, const Job& job, Progress& progress) {
    progress.begin(Activity::Sort);
    const KeyComparator comparator = KeyComparator::sorting(records, job);
    PackedKey key;
    key.addPartition(partitions.ofRecord.data(), partitions.reducers());
    if (comparator.fields())
        for (const FieldComparator::Part& part : comparator.fields()->parts())
            key.addField(*part.field->column, part.descending, progress);
    const bool reordersTasks = taskStarts.size() > 2 && !job.shuffle.fetchOrder.empty();
    const ColumnPtr ranks = reordersTasks ? fetchRanks(taskStarts, job.shuffle, progress) : nullptr;
    if (ranks)
        key.addField(*ranks, false, progress);
    const ColumnPtr ties = job.sort.ties == 0 ? nullptr : tieBreaker(records.size, job.sort.ties, progress);
    if (ties)
        key.addField(*ties, false, progress);
    PackedKey::Order order = key.sort(records.size, progress);
    auto sorted = std::make_shared<Sorted>(Sorted{.order = std::move(order.records)});
    if (comparator.fields()) {
        for (const FieldComparator::Part& part : comparator.fields()->parts())
            sorted->fields.push_back(part.field->column.get());
        sorted->fields.resize(std::min(sorted->fields.size(), PackedKey::mostShared));
        sorted->sharedFields = std::move(order.sharedFields);
    } else {
        sorted->failure = mergeSort(sorted->order, partitions.laneStarts, records, comparator, progress);
    }
    if (sorted->failure)
        sorted->order = {};
    return sorted;
}

} // namespace shufflescope
