#pragma once

#include "ui/flow/scene.h"

#include <QPen>

/// How a flow shows what differs from another job. Each mark has a shape or a word, and none needs colour.
namespace shufflescope {

/// `text` in reverse, at the right end of `room`. Returns the width that it took.
double paintChangeTag(QPainter& painter, const Scene& scene, const QRectF& room, const QString& text);

/// Tags the first of these lines that differs, and takes the tag's width from `room`.
void paintLineChange(QPainter& painter, const Scene& scene, Range lines, QRectF& room);

/// A "≠" on each record in the Partition column that the other job lacks or sends to another reducer.
void paintRecordChanges(QPainter& painter, const Scene& scene);

/// `plain`, or a dashed pen for a call that differs.
QPen callOutline(const Scene& scene, CallId call, const QPen& plain);

} // namespace shufflescope
