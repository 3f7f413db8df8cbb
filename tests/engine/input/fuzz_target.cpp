#include "engine/export/export.h"
#include "engine/export/verbatim_rows.h"
#include "engine/input/guessing/guess.h"
#include "engine/input/warnings.h"
#include "engine/trace/job_run.h"

#include <cstdlib>

namespace shufflescope::test {
namespace {

/// The bits of `choice` pick what a user may have set.
InputSpec fuzzedInput(Format format, unsigned choice) {
    const auto type = [choice](unsigned field) { return static_cast<Type>((choice + field) % 5); };
    InputSpec input{.format = format, .fields = {{"a", type(0)}, {"b", type(3)}}};
    if (format == Format::Fixed) {
        input.fields[0].chars = {0, 4};
        input.fields[1].chars = {5, 15};
    } else if (format == Format::Regex) {
        input.pattern = R"((\S*) (.*)|x)";
    } else if (format == Format::Lines) {
        input.fields.clear();
    } else if (choice & 1) {
        input.separator = format == Format::Csv ? ", " : " ";
    }
    if (choice & 2)
        input.skip = 1;
    if (choice & 4)
        input.decimal = Decimal::Comma;
    if ((choice & 8) && type(3) == Type::Date && format != Format::Lines)
        input.fields[1].pattern = "d/M/yy h:mm a";
    return input;
}

/// The first byte picks one of the five formats or a guess, and the settings. The rest is the file.
void readAndRun(std::string_view bytes) {
    const unsigned choice = static_cast<unsigned char>(bytes[0]);
    Progress progress;
    Trace start{.job = {.source = {.text = std::string(bytes.substr(1))}, .badRecords = BadRecords::Skip}};
    Job& job = start.job;
    start.source = loadSource(job.source, progress);
    if (choice % 8 >= 5) {
        job = guessJob(*start.source, job, progress);
    } else {
        job.input = fuzzedInput(static_cast<Format>(choice % 8), choice / 8);
        job.map = {.key = job.input.fields.empty() ? Names{"line"} : namesOf(job.input.fields)};
    }
    const Trace trace = runJob(job, progress, start);
    trace.throwIfFailed();
    const Table& table = *trace.table;
    // Every row is either a record or a bad line that has a reason.
    if (trace.records->size + table.badRows().size() != table.rowCount())
        std::abort();
    for (const RowId row : table.badRows())
        table.whyBad(row);
    inputWarnings(table, GuessedSettings::allOf(job));
    std::string written;
    const Sink sink = [&](std::string_view text) { written += text; };
    writeOutput(viewOf(trace), FileFormat::JsonLines, sink, progress);
    writeVerbatimRows(trace, sink, progress);
}

} // namespace
} // namespace shufflescope::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        if (size > 0)
            shufflescope::test::readAndRun({reinterpret_cast<const char*>(data), size});
    } catch (const shufflescope::Error&) { // A refusal is a right answer.
    }
    return 0;
}
