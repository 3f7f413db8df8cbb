#pragma once

#include "engine/teach/lesson.h"
#include "engine/trace/trace.h"

namespace shufflescope {

/// The job that the window opens on.
Job classicJob();

/// Whether the job was made for a data file, rather than read from a job file or built in.
inline bool isGuessed(const Job& job) {
    return job.origin.file.isEmpty() && !job.source.text;
}

/// A path or a file: URI as an absolute path. Any other URI stays as it is.
QString absolutePathOf(const QString& path);

/// Nothing unless one of the paths is a lesson file.
std::optional<Lesson> lessonAmong(const QStringList& paths);

/// Runs a job file, or the job that is guessed for data files. Throws if there is no job to run.
Trace openPaths(const QStringList& paths, Progress& progress);

/// A change to a job that needs a look at its data.
using DataEdit = std::function<void(Job&, const Source&, Progress&)>;

/// Runs the job as `edits` leave it. The data is read unless `previous` has it.
Trace runWithData(Job job, const std::vector<DataEdit>& edits, const Trace& previous, Progress& progress);

/// Guesses the job's fields again under its present input settings. The stages are kept if they still fit.
void guessAgain(Job& job, const Source& source, Progress& progress);

} // namespace shufflescope
