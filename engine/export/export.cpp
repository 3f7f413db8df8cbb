#include "engine/export/export.h"

#include "engine/base/text.h"
#include "engine/job/job_file.h"
#include "engine/trace/job_run.h"

#include <QDir>

#include <filesystem>

namespace shufflescope {
namespace {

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
                     (file.fileName().startsWith("part-") && isSame(file.path(), path));
    }
    if (endangered)
        throw Error(Tr::tr("This is the job's input, which is never written to. Choose another place."),
                    {.file = path});
}

void exportFile(const Trace& trace, const QString& path, FileFormat format, Progress& progress) {
    protectInputs(trace.job, path);
    writeOutputFile(viewOf(trace), path, format, progress);
}

void exportParts(const Trace& trace, const QString& folder, Progress& progress) {
    trace.throwIfFailed();
    protectInputs(trace.job, folder);
    writePartFiles(viewOf(trace), folder, progress);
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
