#pragma once

#include "engine/run/kinds/stage_traits.h"

namespace shufflescope {

// These may parse input and run the job's code, so never call them on the GUI thread.

/// What a step does, as a plain sentence with its real values.
QString narrate(const Run& run, Step step);

struct Reason {
    Stage stage;
    QString text;
};

/// "Why is it here?": what each stage that ran did with a record, or how a row without one was read.
std::vector<Reason> whyHere(const Run& run, const Selection& selection);

/// What to ask before a step is shown. Nothing where there is only one thing that could happen.
std::optional<Question> questionBefore(const Run& run, Step step);

} // namespace shufflescope
