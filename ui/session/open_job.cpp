#include "ui/session/open_job.h"

#include "engine/input/guessing/guess.h"
#include "engine/job/job_file.h"
#include "engine/job/uri.h"

#include <QFileInfo>

#include <algorithm>

namespace shufflescope {

Job classicJob() {
    Job job = readJob(":/samples/classic.toml");
    job.origin = {};
    return job;
}

QString absolutePathOf(const QString& path) {
    return isUri(path) ? path : QFileInfo(withoutFileScheme(path)).absoluteFilePath();
}

std::optional<Lesson> lessonAmong(const QStringList& paths) {
    const auto file = std::ranges::find_if(paths, isJobFile);
    return file == paths.end() ? std::nullopt : readLesson(absolutePathOf(*file));
}

Trace openPaths(const QStringList& paths, Progress& progress) {
    if (const auto jobFile = std::ranges::find_if(paths, isJobFile); jobFile != paths.end())
        return runJob(readJob(absolutePathOf(*jobFile)), progress);
    Job job;
    for (const QString& path : paths)
        job.source.paths.push_back(absolutePathOf(path));
    return runWithData(job, {guessAgain}, {}, progress);
}

Trace runWithData(Job job, const std::vector<DataEdit>& edits, const Trace& previous, Progress& progress) {
    if (edits.empty())
        return runJob(job, progress, previous);
    const bool loaded = previous.source && previous.job.source == job.source;
    const Trace start{.job = job, .source = loaded ? previous.source : loadSource(job.source, progress)};
    for (const DataEdit& edit : edits)
        edit(job, *start.source, progress);
    return runJob(job, progress, start);
}

void guessAgain(Job& job, const Source& source, Progress& progress) {
    const Job guessed = guessJob(source, job, progress);
    if (namesOf(guessed.input.fields) == namesOf(job.input.fields) &&
        job.partition.form().method != PartitionMethod::Modulo)
        job.input = guessed.input;
    else
        job = guessed;
}

} // namespace shufflescope
