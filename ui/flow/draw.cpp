#include "ui/flow/draw.h"

#include <QFontMetricsF>

namespace shufflescope {

double textWidth(const QString& text, const QFont& font) {
    return QFontMetricsF(font).horizontalAdvance(text);
}

double drawText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
                const QColor& colour, Qt::Alignment side) {
    if (text.isEmpty() || rect.width() < 6)
        return 0;
    const QFontMetricsF metrics(font);
    // No letter is narrower than three pixels, so a long text need not be measured whole.
    QString shown = text.left(static_cast<qsizetype>(rect.width() / 3) + 2);
    double width = metrics.horizontalAdvance(shown);
    if (width > rect.width() + 0.5) {
        shown = metrics.elidedText(shown, Qt::ElideRight, rect.width());
        width = metrics.horizontalAdvance(shown);
    }
    const double left = side == Qt::AlignRight     ? rect.right() - width
                        : side == Qt::AlignHCenter ? rect.center().x() - width / 2
                                                   : rect.left();
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QPointF(left, rect.center().y() + metrics.capHeight() / 2), shown);
    return width;
}

void drawBox(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& outline, double radius) {
    painter.setBrush(fill);
    painter.setPen(outline);
    painter.drawRoundedRect(rect, radius, radius);
}

} // namespace shufflescope
