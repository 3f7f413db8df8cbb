#pragma once

#include "ui/flow/scene.h"

namespace shufflescope {

/// A scroll bar drawn as a map of all its rows. Its left side has their keys' colours, and its right side
/// changes shade with the reducer or the group. A frame marks the part in view.
void paintOverview(QPainter& painter, const Scene& scene, const ScrollBar& bar);

} // namespace shufflescope
