#include "engine/output/run_output.h"

#include "engine/base/parallel.h"
#include "engine/run/words/run_text.h"

namespace shufflescope {
namespace {

void writeLines(const Run& run, Range lines, const LineFormat& format, const Sink& sink, Progress& progress) {
    // A batch stays in the first-level cache between being gathered and being printed.
    const std::size_t batch = std::max<std::size_t>(64, 2048 / (run.output().columnNames().size() + 1));
    const auto produce = [&](Range block, std::string& out) {
        OutputLines fetched;
        for (std::size_t begin = block.begin; begin < block.end; begin += batch) {
            run.output().fetch({begin, std::min(block.end, begin + batch)}, Detail::Full, fetched);
            format.append(fetched, out);
        }
    };
    streamBlocks(lines, 32 * batch, progress, produce, sink);
}

} // namespace

void writeOutput(const Run& run, FileFormat format, const Sink& sink, Progress& progress) {
    run.throwIfFailed();
    progress.begin(Activity::Write);
    const LineFormat lineFormat(format, run.outputSeparator(), run.output().columnNames());
    sink(lineFormat.header());
    writeLines(run, {0, run.output().lineCount()}, lineFormat, sink, progress);
}

void writeOutputFile(const Run& run, const QString& path, FileFormat format, Progress& progress) {
    run.throwIfFailed();
    writeNamedFile(path, [&](const Sink& sink) { writeOutput(run, format, sink, progress); });
}

void writePartFiles(const Run& run, const QString& folder, Progress& progress) {
    run.throwIfFailed();
    progress.begin(Activity::Write);
    QStringList names;
    for (std::size_t reducer = 0; reducer < run.parts(); ++reducer)
        names += partName(run, reducer);
    const LineFormat format(FileFormat::Text, run.outputSeparator(), {});
    writeResultFolder(folder, names, [&](std::size_t reducer, const Sink& sink) {
        writeLines(run, run.output().partLines(PartitionId(reducer)), format, sink, progress);
    });
}

} // namespace shufflescope
