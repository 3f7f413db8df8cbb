#include "engine/base/text.h"
#include "ui/flow/calls.h"
#include "ui/flow/change_marks.h"
#include "ui/flow/chips.h"
#include "ui/flow/draw.h"
#include "ui/flow/lanes.h"
#include "ui/flow/links.h"
#include "ui/flow/overview.h"

namespace shufflescope {
namespace {

void paintHeader(QPainter& painter, const Scene& scene, Stage stage) {
    const Theme& theme = scene.theme;
    const QRectF rule = scene.layout.ruleBox(stage).adjusted(0.5, 0.5, -0.5, -0.5);
    QRectF title(rule.left(), 10, rule.width(), 24);
    const bool current = scene.run.timeline().at(scene.step).stage == stage;
    title.setLeft(title.left() + 6 +
                  drawText(painter, title, stageName(stage), uiFont(16, QFont::Bold),
                           current ? theme.accent : theme.text));
    // A count waits for the end of its stage, so that it gives no prediction away.
    QString count;
    if (scene.run.stage(stage).reached() && scene.step >= scene.run.timeline().span(stage).end) {
        for (const QString& summary : traitsOf(stage).summaries(scene.run)) {
            count = summary;
            if (textWidth(count, uiFont(11)) <= title.width())
                break;
        }
    }
    drawText(painter, title.translated(0, 2), count, uiFont(11), theme.muted, Qt::AlignRight);
    drawBox(painter, rule, scene.editable ? theme.background : theme.surface,
            scene.editable ? QPen(theme.tint(theme.muted, 0.45), 1) : QPen(Qt::NoPen));
    const QString text = scene.ruleText(stage);
    const QRectF room = rule.adjusted(9, 0, scene.editable ? -18 : -5, 0);
    int size = 13;
    while (size > 11 && textWidth(text, uiFont(size)) > room.width())
        --size;
    drawText(painter, room, text, uiFont(size), theme.text);
    if (!scene.editable)
        return;
    const QPointF tip(rule.right() - 11, rule.center().y() + 3);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.muted);
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(-3.5, -5), tip + QPointF(3.5, -5)}));
}

void paintLines(QPainter& painter, const Scene& scene, const Pane& pane) {
    const Range rows = pane.visibleRows();
    const std::vector<Selection> lit = scene.lit();
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        const std::optional<Selection> record = scene.litIn(lit, RowId(row));
        paintLineChip(painter, scene, pane, record.value_or(scene.run.occupantOf(pane.stage, row)),
                      record.has_value());
    }
}

void paintChips(QPainter& painter, const Scene& scene, const Pane& pane) {
    const auto paint = traitsOf(pane.stage).look() == Look::Tokens ? paintToken : paintRecordChip;
    const Range rows = pane.visibleRows();
    const std::vector<Selection> lit = scene.lit();
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        const Selection occupant = scene.run.occupantOf(pane.stage, row);
        if (!scene.hasArrived(pane.stage, row) || scene.isArriving(pane.stage, row))
            paintPlaceholder(painter, scene, pane.chip(row));
        else
            paint(painter, scene, scene.chip(pane, row, occupant), occupant,
                  scene.lights(lit, occupant) ? ChipLook::Focused : ChipLook::Filled);
    }
}

void paintPane(QPainter& painter, const Scene& scene, const Pane& pane) {
    // After an edit, records cross from lane to lane.
    const bool crossing = scene.settled < 1 && pane.visibleRows() == pane.rows;
    const Clip clip(painter, (crossing ? scene.layout.column(pane.stage) : pane.rect).adjusted(-2, -1, 2, 1));
    switch (traitsOf(pane.stage).look()) {
    case Look::Lines: return paintLines(painter, scene, pane);
    case Look::Tokens:
    case Look::Chips: return paintChips(painter, scene, pane);
    case Look::Groups: return paintGroups(painter, scene, pane);
    case Look::Calls: return paintCalls(painter, scene, pane);
    }
}

} // namespace

void paintFlow(QPainter& painter, const Scene& scene) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF({}, scene.layout.size()), scene.theme.background);
    for (const Stage stage : scene.layout.stages())
        paintHeader(painter, scene, stage);
    paintLanes(painter, scene);
    paintLinks(painter, scene);
    for (const Pane& pane : scene.layout.panes())
        paintPane(painter, scene, pane);
    paintRecordChanges(painter, scene);
    for (const ScrollBar& bar : scene.layout.scrollBars())
        paintOverview(painter, scene, bar);
    paintMoving(painter, scene);
}

} // namespace shufflescope
