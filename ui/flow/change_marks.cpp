#include "ui/flow/change_marks.h"

#include "engine/base/text.h"
#include "ui/flow/draw.h"

namespace shufflescope {
namespace {

constexpr double changeTagHeight = 14;

QString lineChangeText(LineChange change, Side side) {
    switch (change) {
    case LineChange::OnlyHere: return side == Side::A ? Tr::tr("only A") : Tr::tr("only B");
    case LineChange::OtherPart: return Tr::tr("moved");
    case LineChange::OtherOrder: return Tr::tr("order");
    case LineChange::None: break;
    }
    return {};
}

} // namespace

double paintChangeTag(QPainter& painter, const Scene& scene, const QRectF& room, const QString& text) {
    const QFont font = uiFont(10, QFont::DemiBold);
    const double width = std::max(changeTagHeight, textWidth(text, font) + 8);
    const QRectF tag(room.right() - width, room.center().y() - changeTagHeight / 2, width, changeTagHeight);
    drawBox(painter, tag, scene.theme.text, Qt::NoPen, 4);
    drawText(painter, tag, text, font, scene.theme.background, Qt::AlignHCenter);
    return width;
}

void paintLineChange(QPainter& painter, const Scene& scene, Range lines, QRectF& room) {
    // A card that stands for very many lines is judged by its first ones, so that painting stays quick.
    for (std::size_t line = lines.begin; scene.changes && line < std::min(lines.end, lines.begin + 1000);
         ++line) {
        if (const LineChange change = scene.changes->lines[line]; change != LineChange::None) {
            const QString text = lineChangeText(change, scene.changes->side);
            room.setRight(room.right() - paintChangeTag(painter, scene, room.translated(3, 0), text));
            return;
        }
    }
}

void paintRecordChanges(QPainter& painter, const Scene& scene) {
    const Stage marked =
        scene.layout.shows(Stage::Partition) || scene.run.has(Stage::Combine) ? Stage::Partition : Stage::Copy;
    for (const Pane& pane : scene.layout.panes()) {
        const Range rows = scene.changes && pane.stage == marked ? pane.visibleRows() : Range();
        for (std::size_t row = rows.begin; row < rows.end; ++row) {
            const Selection record = scene.run.occupantOf(pane.stage, row);
            if (scene.changes->records[*record.record] == RecordChange::None ||
                !scene.hasArrived(pane.stage, row))
                continue;
            QRectF room = scene.chip(pane, row, record);
            room.moveRight(room.left() + 4);
            const Clip clip(painter, pane.rect.adjusted(-changeTagHeight, 0, 0, 0));
            paintChangeTag(painter, scene, room, QStringLiteral("≠"));
        }
    }
}

QPen callOutline(const Scene& scene, CallId call, const QPen& plain) {
    if (!scene.changes || scene.changes->calls[call] == CallChange::None)
        return plain;
    QPen dashed(plain.color(), 1.2, Qt::CustomDashLine, Qt::FlatCap);
    dashed.setDashPattern({4, 3});
    return dashed;
}

} // namespace shufflescope
