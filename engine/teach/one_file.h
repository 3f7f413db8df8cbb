#pragma once

#include "engine/teach/lesson.h"

/// A job or a lesson with its data inside, to hand out.
namespace shufflescope {

/// The job with its input as `input.text`. Throws if that is several files or more than 4 MB.
Job withDataInside(Job job, Progress& progress);

void saveLessonWithData(const Lesson& lesson, const QString& path, Progress& progress);

} // namespace shufflescope
