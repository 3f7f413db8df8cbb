#pragma once

#include "engine/trace/timeline.h"

namespace shufflescope {

/// What a step does, as a plain sentence with its real values.
QString narrate(const Trace& trace, Step step);

/// What a stage has done once all its steps are taken.
QString stageCaption(Stage stage);

} // namespace shufflescope
