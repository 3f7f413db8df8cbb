#include "engine/stages/sort.h"

#include "engine/data/packed_key.h"

namespace shufflescope {

SortedPtr sortRecords(const Records& records, const Partitions& partitions, const Job& job,
                      Progress& progress) {
    progress.begin(Activity::Sort);
    PackedKey key;
    key.addPartition(partitions.ofRecord.data(), partitions.reducers());
    for (const SortField& field : sortFields(job))
        key.addField(*records.field(field.name).column, field.descending, progress);
    return std::make_shared<Sorted>(Sorted{.order = key.sort(records.size, progress)});
}

} // namespace shufflescope
