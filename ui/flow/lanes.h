#pragma once

#include "ui/flow/scene.h"

namespace shufflescope {

/// The boxes that say whose work the columns are: each map task, its runs, and each reducer.
void paintLanes(QPainter& painter, const Scene& scene);

} // namespace shufflescope
