#include "ui/session/open_job.h"

#include "engine/input/guessing/guess.h"
#include "engine/job/job_file.h"

#include <QFileInfo>

#include <algorithm>

namespace shufflescope {

Job classicJob() {
    Job job = readJob(":/samples/classic.toml");
    job.origin = {};
    return job;
}

std::optional<Lesson> lessonAmong(const QStringList& paths) {
    const auto file = std::ranges::find_if(paths, isJobFile);
    return file == paths.end() ? std::nullopt : readLesson(QFileInfo(*file).absoluteFilePath());
}

Trace openPaths(const QStringList& paths, Progress& progress) {
    if (const auto jobFile = std::ranges::find_if(paths, isJobFile); jobFile != paths.end())
        return runJob(readJob(QFileInfo(*jobFile).absoluteFilePath()), progress);
    Job job;
    for (const QString& path : paths)
        job.source.paths.push_back(QFileInfo(path).absoluteFilePath());
    return runWithData(job, guessAgain, {}, progress);
}

Trace runWithData(Job job, const DataEdit& change, const Trace& previous, Progress& progress) {
    const bool loaded = previous.source && previous.job.source == job.source;
    const Trace start{.job = job, .source = loaded ? previous.source : loadSource(job.source, progress)};
    change(job, *start.source, progress);
    return runJob(job, progress, start);
}

void guessAgain(Job& job, const Source& source, Progress& progress) {
    const Job guessed = guessJob(source, job, progress);
    if (namesOf(guessed.input.fields) == namesOf(job.input.fields) &&
        job.partition.method != PartitionMethod::Modulo)
        job.input = guessed.input;
    else
        job = guessed;
}

} // namespace shufflescope
