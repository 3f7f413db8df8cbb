#include "engine/trace/job_run.h"

#include "engine/stages/combine.h"
#include "engine/trace/job_decisions.h"
#include "engine/trace/job_logic.h"
#include "engine/trace/job_stages.h"
#include "engine/trace/rules.h"
#include "engine/trace/table_rows.h"

namespace shufflescope {
Run viewOf(const Trace& trace) {
    Run::Parts parts{.title = jobTitle(trace.job),
                     .stages = stagesOf(trace),
                     .input = rowsOf(trace.table, trace.job.badRecords),
                     .records = trace.records,
                     .calls = trace.groups,
                     .output = trace.reduction,
                     .outputSeparator = trace.job.outputSeparator,
                     .failure = trace.failure};
    parts.reducers = std::min(trace.job.partition.reducers, 1);
    parts.spillSize = trace.job.shuffle.spill.value_or(0);
    for (std::size_t index = 0; trace.combining && index < trace.combining->passes.size(); ++index)
        if (const Combined& pass = trace.combining->passes[index]; !pass.failure)
            parts.combined.push_back({index == 0 ? Stage::Combine : Stage::Recombine,
                                      pass.records,
                                      {pass.partitions, &pass.partitions->ofRecord},
                                      {trace.combining, &pass.inputStarts},
                                      {trace.combining, &pass.outputStarts}});
    if (trace.partitions) {
        parts.reducers = trace.partitions->reducers();
        parts.reducerOf = {trace.partitions, &trace.partitions->ofRecord};
    }
    if (trace.records) {
        parts.decisions = decisionsOf(trace, parts);
        parts.logic = logicOf(trace);
    }
    return Run(std::move(parts));
}

} // namespace shufflescope
