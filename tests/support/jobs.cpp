#include "tests/support/jobs.h"

#include "engine/stages/sort.h"

namespace shufflescope::test {

Job echoJob(std::string data, InputSpec input) {
    Job job{.source = {.text = std::move(data)}, .input = std::move(input), .outputSeparator = "|"};
    job.map = {.key = {"offset"}, .value = namesOf(job.input.fields)};
    for (const std::string& name : job.map.value)
        job.reduce.editForm().columns.push_back({.field = name});
    return job;
}

Job keyJob(std::string data, std::vector<FieldSpec> fields) {
    Job job{.source = {.text = std::move(data)},
            .input = {.format = Format::Csv, .separator = ",", .header = false, .fields = std::move(fields)},
            .outputSeparator = "|"};
    job.map.key = namesOf(job.input.fields);
    return job;
}

Trace traceOf(const Job& job, const Trace& previous) {
    Progress progress;
    return runJob(job, progress, previous);
}

Run runOf(const Job& job) {
    return viewOf(traceOf(job));
}

std::string outputOf(const Trace& trace, FileFormat format) {
    if (trace.failure)
        return trace.failure->error.what();
    Progress progress;
    std::string text;
    const Sink append = [&](std::string_view bytes) { text += bytes; };
    writeOutput(viewOf(trace), format, append, progress);
    return text;
}

std::string outputOf(const Job& job, FileFormat format) {
    return outputOf(traceOf(job), format);
}

std::vector<std::string> partsOf(const Trace& trace) {
    trace.throwIfFailed();
    const LineFormat format(FileFormat::Text, trace.job.outputSeparator, {});
    std::vector<std::string> parts(viewOf(trace).parts());
    for (std::size_t reducer = 0; reducer < parts.size(); ++reducer) {
        OutputLines lines;
        trace.reduction->fetch(trace.reduction->partLines(PartitionId(reducer)), Detail::Full, lines);
        format.append(lines, parts[reducer]);
    }
    return parts;
}

} // namespace shufflescope::test
