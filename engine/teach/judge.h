#pragma once

#include "engine/teach/lesson.h"
#include "engine/trace/trace.h"

namespace shufflescope {

struct Judgement {
    bool solved = false;
    QString remark;
};

/// Judges a job by its output and its findings, never by its text.
Judgement judge(const Exercise& exercise, const Trace& attempt, Progress& progress);

} // namespace shufflescope
