#pragma once

#include "engine/trace/timeline.h"

#include <QStringList>

namespace shufflescope {

struct Question {
    QString prompt;
    QStringList choices;
    qsizetype answer = 0; ///< The index of the right choice.
    QString reason;
};

/// What to ask before a step is shown. Nothing where there is only one thing that could happen.
std::optional<Question> questionBefore(const Trace& trace, Step step);

} // namespace shufflescope
