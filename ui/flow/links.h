#pragma once

#include "ui/flow/scene.h"

namespace shufflescope {

/// A curve from each record in view to what it was made from. Those of lit records are bold.
void paintLinks(QPainter& painter, const Scene& scene);

/// The step's records, on their way from one column to the next.
void paintMoving(QPainter& painter, const Scene& scene);

} // namespace shufflescope
