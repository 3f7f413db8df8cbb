#pragma once

#include "ui/flow/scene.h"

namespace shufflescope {

enum class ChipLook { Filled, Focused, Faded };

/// A line of input: its number, and its text with the key's fields picked out.
void paintLineChip(QPainter& painter, const Scene& scene, const Pane& pane, const Selection& line,
                   bool focused);

/// A record: its natural key in colour, the rest of its key, then its value.
void paintRecordChip(QPainter& painter, const Scene& scene, const QRectF& rect, const Selection& record,
                     ChipLook look);

/// A record that has been copied, as no more than its colour and the map task that it came from.
void paintToken(QPainter& painter, const Scene& scene, const QRectF& rect, const Selection& record,
                ChipLook look);

/// The place that a record will take.
void paintPlaceholder(QPainter& painter, const Scene& scene, const QRectF& rect);

} // namespace shufflescope
