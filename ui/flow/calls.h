#pragma once

#include "ui/flow/scene.h"

namespace shufflescope {

/// The Group column of one lane: a box for each reduce call, and what becomes of each record in it.
void paintGroups(QPainter& painter, const Scene& scene, const Pane& pane);

/// The Reduce column of one lane: a card for each call, with its key, its values and what it wrote.
void paintCalls(QPainter& painter, const Scene& scene, const Pane& pane);

/// The calls that have a record in view.
Range visibleCalls(const ShownRun& run, const Pane& pane);

/// The part of a chip in the Group column that the record itself takes.
QRectF groupedChip(const QRectF& chip);

} // namespace shufflescope
