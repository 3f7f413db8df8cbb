#include "engine/trace/lineage.h"

#include "engine/base/parallel.h"

namespace shufflescope {

Lineage::Lineage(const Trace& trace, Progress& progress) {
    if (trace.partitions && trace.partitions->reducers() > 1) {
        const Partitions& partitions = *trace.partitions;
        arrivals_ = Buffer<RecordId>(partitions.assigned);
        arrivalOf_ = Buffer<Position>(partitions.assigned);
        std::vector<std::size_t> next = partitions.laneStarts;
        for (std::size_t record = 0; record < partitions.assigned; ++record) {
            const Position position(next[partitions.ofRecord[record]]++);
            arrivals_[position] = RecordId(record);
            arrivalOf_[record] = position;
        }
    }
    if (!trace.sorted)
        return;
    sortedOf_ = Buffer<Position>(trace.sorted->order.size());
    forBlocks(sortedOf_.size(), recordBlock, progress, [&](Range block) {
        for (std::size_t position = block.begin; position < block.end; ++position)
            sortedOf_[trace.sorted->order[position]] = Position(position);
    });
}

} // namespace shufflescope
