#pragma once

#include <QPainter>

namespace shufflescope {

/// Draws one line of text, cut with "…" to fit. Returns the width that it took.
double drawText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
                const QColor& colour, Qt::Alignment side = Qt::AlignLeft);

double textWidth(const QString& text, const QFont& font);

void drawBox(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& outline = Qt::NoPen,
             double radius = 6);

/// Keeps drawing within a rectangle until the end of the scope.
class Clip {
public:
    Clip(QPainter& painter, const QRectF& rect) : painter_(painter) {
        painter.save();
        painter.setClipRect(rect, Qt::IntersectClip);
    }
    Clip(const Clip&) = delete;
    ~Clip() { painter_.restore(); }

private:
    QPainter& painter_;
};

} // namespace shufflescope
