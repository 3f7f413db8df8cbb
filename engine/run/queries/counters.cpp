#include "engine/run/queries/counters.h"

#include "engine/base/text.h"

namespace shufflescope {

std::vector<Counter> counters(const Run& run) {
    const StageView& grouped = run.stage(Stage::Group);
    return {
        {"map_input_records", Tr::tr("Map input records"), run.input().lineCount()},
        {"map_output_records", Tr::tr("Map output records"), run.records().size},
        {"reduce_input_groups", Tr::tr("Reduce input groups"), run.calls().count()},
        {"reduce_input_records", Tr::tr("Reduce input records"),
         grouped.reached() ? run.before(Stage::Group)->size() : 0},
        {"reduce_output_records", Tr::tr("Reduce output records"), run.output().lineCount()},
        {"skipped_bad_records", Tr::tr("Bad lines skipped"), run.input().skippedRows().size()},
    };
}

} // namespace shufflescope
