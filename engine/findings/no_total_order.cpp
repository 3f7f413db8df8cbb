#include "engine/findings/checks.h"

namespace shufflescope::findings {

Verdict checkTotalOrder(Inspection& inspection) {
    const Trace& trace = inspection.trace;
    if (!trace.groups || trace.partitions->reducers() == 1 || inspection.sortLies)
        return {};
    const Partitions& partitions = *trace.partitions;
    KeyComparator compare =
        KeyComparator::sorting(inspection.records, inspection.job).watching(inspection.progress);
    for (std::size_t reducer = 1; reducer < partitions.reducers(); ++reducer) {
        const Range lane = partitions.lane(PartitionId(reducer));
        if (lane.empty() || lane.begin == 0)
            continue;
        const RecordId last = trace.recordAt(Position(lane.begin - 1));
        const RecordId first = trace.recordAt(Position(lane.begin));
        if (compare(last, first) <= 0)
            continue;
        Verdict verdict{Finding{
            .id = "no-total-order",
            .severity = Severity::Note,
            .title = Tr::tr("The part files are not in one order"),
            .message = fill(
                Tr::tr("Reducer %1 ends with %2, but reducer %3 starts with %4, which sorts before it."),
                std::size_t{partitions.of(last)}, inspection.keyOf(last), reducer, inspection.keyOf(first)),
            .effect = Tr::tr("Each part file is sorted, but joined end to end they are not."),
            .records = {last, first}}};
        // Ranges of the partition's own fields keep together whatever reaches one reducer now.
        if (const Names by = inspection.fieldsRead(java::Hook::Partitioner);
            !by.empty() && isSubset(by, inspection.job.map.key))
            verdict.remedies = {withPartitioner(inspection.job, PartitionMethod::Range, by)};
        return verdict;
    }
    return {.passed = Tr::tr("The part files are in one order, from the first to the last.")};
}

} // namespace shufflescope::findings
