#include "engine/output/export.h"

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/job/job_file.h"
#include "engine/trace/why.h"

#include <QDir>

#include <filesystem>

namespace shufflescope {
namespace {

void writeLines(const Trace& trace, Range lines, const LineFormat& format, const Sink& sink,
                Progress& progress) {
    // A batch stays in the first-level cache between being gathered and being printed.
    const std::size_t batch = std::max<std::size_t>(64, 2048 / (trace.reduction->columnNames().size() + 1));
    const auto produce = [&](Range block, std::string& out) {
        OutputLines fetched;
        for (std::size_t begin = block.begin; begin < block.end; begin += batch) {
            trace.reduction->fetch({begin, std::min(block.end, begin + batch)}, Detail::Full, fetched);
            format.append(fetched, out);
        }
    };
    streamBlocks(lines, 32 * batch, progress, produce, sink);
}

bool isSame(const QString& a, const QString& b) {
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(a).filesystemFilePath(), QFileInfo(b).filesystemFilePath(),
                                       missing);
}

} // namespace

void protectInputs(const Job& job, const QString& path) {
    const QFileInfo target(path);
    bool endangered = isSame(job.origin.file, path);
    for (const QString& input : job.source.paths)
        endangered = endangered || isSame(input, path) || isSame(input, target.absolutePath());
    // What was read can be exported even if its file has gone since.
    std::vector<QString> present = job.source.paths;
    std::erase_if(present, [](const QString& input) { return !QFileInfo::exists(input); });
    for (const QString& input : listInputFiles(present)) {
        const QFileInfo file(QFileInfo(input).canonicalFilePath());
        endangered = endangered || isSame(input, path) ||
                     (file.fileName().startsWith("part-r-") && isSame(file.path(), path));
    }
    if (endangered)
        throw Error(Tr::tr("This is the job's input, which is never written to. Choose another place."),
                    {.file = path});
}

void writeOutput(const Trace& trace, FileFormat format, const Sink& sink, Progress& progress) {
    trace.throwIfFailed();
    progress.begin(Activity::Write);
    const LineFormat lineFormat(format, trace.job.outputSeparator, trace.reduction->columnNames());
    sink(lineFormat.header());
    writeLines(trace, {0, trace.reduction->lineCount()}, lineFormat, sink, progress);
}

void exportFile(const Trace& trace, const QString& path, FileFormat format, Progress& progress) {
    protectInputs(trace.job, path);
    writeNamedFile(path, [&](const Sink& sink) { writeOutput(trace, format, sink, progress); });
}

void exportParts(const Trace& trace, const QString& folder, Progress& progress) {
    trace.throwIfFailed();
    protectInputs(trace.job, folder);
    progress.begin(Activity::Write);
    QStringList names;
    for (std::size_t reducer = 0; reducer < trace.partitions->reducers(); ++reducer)
        names += partName(PartitionId(reducer));
    const LineFormat format(FileFormat::Text, trace.job.outputSeparator, {});
    writeResultFolder(folder, names, [&](std::size_t reducer, const Sink& sink) {
        writeLines(trace, trace.reduction->partLines(PartitionId(reducer)), format, sink, progress);
    });
}

void saveJob(const Job& job, const QString& path) {
    protectInputs({.source = job.source}, path);
    if (!isJobFile(path))
        throw Error(Tr::tr("Not saved: only a name that ends in .toml opens as a job."), {.file = path});
    const std::string text = formatJob(job, QFileInfo(path).absolutePath());
    try {
        parseJob(text, path);
    } catch (const Error& error) {
        throw Error(fill(Tr::tr("Not saved, because it would not open again. %1"), error.cause()),
                    {.file = path});
    }
    writeFile(path, [&](const Sink& sink) { sink(text); });
}

} // namespace shufflescope
