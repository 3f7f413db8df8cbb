#include "engine/trace/counters.h"

#include "engine/base/text.h"

namespace shufflescope {

std::span<const RowId> skippedRows(const Trace& trace) {
    return trace.table && trace.job.badRecords == BadRecords::Skip ? trace.table->badRows()
                                                                   : std::span<const RowId>();
}

std::vector<Counter> counters(const Trace& trace) {
    return {
        {"map_input_records", Tr::tr("Map input records"), trace.table ? trace.table->lineCount() : 0},
        {"map_output_records", Tr::tr("Map output records"), trace.records ? trace.records->size : 0},
        {"reduce_input_groups", Tr::tr("Reduce input groups"), trace.groups ? trace.groups->count() : 0},
        {"reduce_input_records", Tr::tr("Reduce input records"), trace.groups ? trace.records->size : 0},
        {"reduce_output_records", Tr::tr("Reduce output records"),
         trace.reduction ? trace.reduction->lineCount() : 0},
        {"skipped_bad_records", Tr::tr("Bad lines skipped"), skippedRows(trace).size()},
    };
}

} // namespace shufflescope
