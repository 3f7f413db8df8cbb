#include "engine/base/text.h"
#include "engine/trace/reasons.h"
#include "engine/trace/rules.h"
#include "engine/trace/why.h"
#include "ui/flow/calls.h"
#include "ui/flow/change_marks.h"
#include "ui/flow/chips.h"
#include "ui/flow/draw.h"
#include "ui/flow/overview.h"

#include <QEasingCurve>
#include <QPainterPath>

namespace shufflescope {
namespace {

Stage previous(Stage stage) {
    return static_cast<Stage>(static_cast<int>(stage) - 1);
}

QString partitionCount(const Partitions& partitions) {
    if (partitions.reducers() == 1 || partitions.reducers() > 3 || partitions.assigned > 99)
        return counted(partitions.reducers(), Tr::tr("1 lane"), Tr::tr("%1 lanes"));
    QStringList sizes;
    for (std::size_t lane = 0; lane < partitions.reducers(); ++lane)
        sizes += grouped(partitions.lane(PartitionId(lane)).size());
    return sizes.join(" + ");
}

QString countText(const Trace& trace, Stage stage) {
    const auto lines = [](std::size_t count) { return counted(count, Tr::tr("1 line"), Tr::tr("%1 lines")); };
    const auto records = [&] { return counted(trace.records->size, Tr::tr("1 record"), Tr::tr("%1 records")); };
    switch (stage) {
    case Stage::Input: return trace.table ? lines(trace.table->rowCount()) : QString();
    case Stage::Map: return trace.records ? records() : QString();
    case Stage::Partition: return trace.partitions ? partitionCount(*trace.partitions) : QString();
    case Stage::Sort: return trace.sorted ? records() : QString();
    case Stage::Group:
        return trace.groups ? counted(trace.groups->count(), Tr::tr("1 group"), Tr::tr("%1 groups"))
                            : QString();
    default: return trace.reduction ? lines(trace.reduction->lineCount()) : QString();
    }
}

void paintHeader(QPainter& painter, const Scene& scene, Stage stage) {
    const Theme& theme = scene.theme;
    const QRectF rule = scene.layout.ruleBox(stage).adjusted(0.5, 0.5, -0.5, -0.5);
    QRectF title(rule.left(), 10, rule.width(), 24);
    const bool current = scene.run.timeline.at(scene.step).stage == stage;
    title.setLeft(title.left() + 6 +
                  drawText(painter, title, stageName(stage), uiFont(16, QFont::Bold),
                           current ? theme.accent : theme.text));
    // A count waits for the end of its stage, so that it gives no prediction away.
    const bool done = scene.step >= scene.run.timeline.span(stage).end;
    QString count = done ? countText(scene.run.trace, stage) : QString();
    if (!count.isEmpty() && textWidth(count, uiFont(11)) > title.width())
        count = stage == Stage::Partition ? grouped(scene.run.trace.partitions->reducers())
                                          : count.section(u' ', 0, 0);
    drawText(painter, title.translated(0, 2), count, uiFont(11), theme.muted, Qt::AlignRight);
    drawBox(painter, rule, scene.editable ? theme.background : theme.surface,
            scene.editable ? QPen(theme.tint(theme.muted, 0.45), 1) : QPen(Qt::NoPen));
    const QString text = scene.job.map.key.empty() ? QString() : ruleText(scene.job, stage);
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

/// What the reducer wrote after its last call, at the right end of `room`.
void paintCleanup(QPainter& painter, const Scene& scene, PartitionId reducer, QRectF room) {
    const Trace& trace = scene.run.trace;
    const Range lines = trace.reduction ? trace.reduction->cleanupLines(reducer) : Range();
    if (lines.empty())
        return;
    const std::size_t needed = trace.reduction->stepsBefore(CallId(trace.groups->calls(reducer).end));
    if (scene.taken(Stage::Reduce) < std::max<std::size_t>(needed, 1) && scene.step < scene.run.timeline.last())
        return;
    const QFont font = codeFont(12, QFont::Bold);
    const QStringList texts = outputText(trace, {lines.begin, std::min(lines.end, lines.begin + 8)});
    QString text = "cleanup() → " + texts.front();
    qsizetype shown = 1;
    for (; shown < texts.size() && textWidth(text + "  → " + texts[shown], font) < room.width() - 120; ++shown)
        text += "  → " + texts[shown];
    if (const std::size_t hidden = lines.size() - static_cast<std::size_t>(shown); hidden > 0)
        room.setRight(room.right() - 6 -
                      drawText(painter, room, fill(Tr::tr("+%1 more"), grouped(hidden)), uiFont(11),
                               scene.theme.muted, Qt::AlignRight));
    paintLineChange(painter, scene, {lines.begin, lines.begin + static_cast<std::size_t>(shown)}, room);
    drawText(painter, room, text, font, scene.theme.text, Qt::AlignRight);
}

void paintLane(QPainter& painter, const Scene& scene, const Lane& lane) {
    const Theme& theme = scene.theme;
    drawBox(painter, lane.rect, theme.surface, Qt::NoPen, 9);
    QRectF heading(lane.rect.left() + 12, lane.rect.top() + 2, lane.rect.width() - 22,
                   FlowLayout::laneHeader - 2);
    const bool showsOutput = scene.layout.stages().contains(Stage::Reduce);
    if (showsOutput)
        heading.setRight(
            heading.right() - 14 -
            drawText(painter, heading, partName(lane.reducer), codeFont(11), theme.muted, Qt::AlignRight));
    heading.setLeft(heading.left() + 10 +
                    drawText(painter, heading, fill(Tr::tr("reducer %1"), std::size_t{lane.reducer}),
                             uiFont(12, QFont::DemiBold), theme.muted));
    const std::size_t size = scene.run.trace.partitions->lane(lane.reducer).size();
    QString note;
    if (const Trace& trace = scene.run.trace; size == 0 && !trace.failure)
        note = trace.reduction->partLines(lane.reducer).empty()
                   ? Tr::tr("gets no records, and writes an empty part file")
                   : Tr::tr("gets no records");
    else if (size > scene.layout.pane(scene.layout.stages().firstInLanes(), lane.reducer)->visibleRows().size())
        note = counted(size, Tr::tr("1 record"), Tr::tr("%1 records"));
    heading.setLeft(heading.left() + 10 + drawText(painter, heading, note, uiFont(11), theme.muted));
    if (showsOutput)
        paintCleanup(painter, scene, lane.reducer, heading);
}

/// Where a link meets a record's chip, which may be beyond its pane.
struct Anchor {
    QRectF chip;
    bool inView;
};

std::optional<Anchor> anchorOf(const Scene& scene, Stage stage, const Selection& record) {
    const std::optional<Spot> spot = spotOf(scene.run, stage, record);
    const Pane* pane = spot ? scene.layout.pane(stage, spot->lane) : nullptr;
    if (!pane || !scene.hasArrived(stage, spot->row, record))
        return std::nullopt;
    QRectF chip = scene.chip(*pane, spot->row, record);
    const double middle = std::clamp(chip.center().y(), pane->rect.top(), pane->rect.bottom());
    const bool inView =
        scene.settled < 1 ? pane->visibleRows().contains(spot->row) : middle == chip.center().y();
    if (!inView)
        chip.moveCenter({chip.center().x(), middle});
    return Anchor{chip, inView};
}

void paintLink(QPainter& painter, const Scene& scene, Stage stage, const Selection& record, bool focused) {
    const std::optional<Anchor> from = anchorOf(scene, previous(stage), record);
    const std::optional<Anchor> to = anchorOf(scene, stage, record);
    if (!from || !to || !(focused || (from->inView && to->inView)))
        return;
    const QPointF start(from->chip.right(), from->chip.center().y());
    const QPointF end(to->chip.left(), to->chip.center().y());
    const double middle = (start.x() + end.x()) / 2;
    QPainterPath path(start);
    path.cubicTo({middle, start.y()}, {middle, end.y()}, end);
    QColor colour = scene.colourOf(record);
    colour.setAlphaF(focused ? 1.0F : 0.33F);
    painter.strokePath(path, QPen(colour, focused ? 2.4 : 1.3));
}

/// Whether the record at this position is the call's key or has been read by it.
bool reachesReducer(const Scene& scene, std::size_t position) {
    const Trace& trace = scene.run.trace;
    if (!trace.reduction)
        return false;
    const CallId call = trace.groups->callAt(Position(position));
    return position - trace.groups->starts[call] < stepsTakenBy(trace, call, scene.taken(Stage::Reduce));
}

void paintLinks(QPainter& painter, const Scene& scene) {
    for (const Pane& pane : scene.layout.panes()) {
        const Range rows = pane.visibleRows();
        for (std::size_t row = rows.begin; row < rows.end && pane.stage != scene.layout.stages().first; ++row)
            if (const auto record = occupantOf(scene.run, pane.stage, row);
                record && (pane.stage != Stage::Reduce || reachesReducer(scene, row)))
                paintLink(painter, scene, pane.stage, *record, false);
    }
    for (const Selection& record : scene.lit()) {
        for (const Stage stage : scene.layout.stages().list().subspan(1)) {
            const std::optional<Spot> spot = spotOf(scene.run, stage, record);
            if (spot && (stage != Stage::Reduce || reachesReducer(scene, spot->row)))
                paintLink(painter, scene, stage, record, true);
        }
    }
}

bool isMoving(const Scene& scene, Stage stage, const Selection& record) {
    if (scene.phase >= 1 || scene.run.timeline.at(scene.step).stage != stage)
        return false;
    const Selection moving = *Selection::ofStep(scene.run, scene.step);
    return stage == Stage::Map ? moving.row == record.row : moving == record;
}

void paintChips(QPainter& painter, const Scene& scene, const Pane& pane) {
    const Range rows = pane.visibleRows();
    const std::vector<Selection> lit = scene.lit();
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        const std::optional<Selection> occupant = occupantOf(scene.run, pane.stage, row);
        if (!occupant)
            return;
        if (pane.stage == Stage::Input)
            paintLineChip(painter, scene, pane.chip(row), *occupant,
                          std::ranges::count(lit, occupant->row, &Selection::row) > 0);
        else if (!scene.hasArrived(pane.stage, row, *occupant) || isMoving(scene, pane.stage, *occupant))
            paintPlaceholder(painter, scene, pane.chip(row));
        else
            paintRecordChip(painter, scene, scene.chip(pane, row, *occupant), *occupant,
                            std::ranges::count(lit, *occupant) > 0 ? ChipLook::Focused : ChipLook::Filled);
    }
}

/// The step's records, on their way from one column to the next.
void paintMoving(QPainter& painter, const Scene& scene) {
    const Stage stage = scene.run.timeline.at(scene.step).stage;
    const std::optional<Selection> first = Selection::ofStep(scene.run, scene.step);
    if (scene.phase >= 1 || !first || !first->record)
        return;
    const double done = QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(scene.phase);
    const std::size_t count =
        stage == Stage::Map ? std::min<std::size_t>(30, scene.run.trace.records->recordsOf(first->row).size())
                            : 1;
    painter.setOpacity(stage == Stage::Reduce ? std::min(1.0, 3 * (1 - done)) : 1);
    for (std::size_t i = 0; i < count; ++i) {
        const Selection record{first->row, RecordId(*first->record + i)};
        const std::optional<Anchor> from = anchorOf(scene, previous(stage), record);
        const std::optional<Anchor> to = anchorOf(scene, stage, record);
        if (!from || !to)
            continue;
        const QRectF start = stage == Stage::Reduce ? groupedChip(from->chip) : from->chip;
        const QRectF end = stage == Stage::Group    ? groupedChip(to->chip)
                           : stage == Stage::Reduce ? QRectF(to->chip.topLeft(), start.size())
                                                    : to->chip;
        const QRectF now(start.topLeft() + (end.topLeft() - start.topLeft()) * done,
                         start.size() + (end.size() - start.size()) * done);
        paintRecordChip(painter, scene, now, record, ChipLook::Focused);
    }
    painter.setOpacity(1);
}

} // namespace

void paintFlow(QPainter& painter, const Scene& scene) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF({}, scene.layout.size()), scene.theme.background);
    for (const Stage stage : scene.layout.stages().list())
        paintHeader(painter, scene, stage);
    for (const Lane& lane : scene.layout.lanes())
        paintLane(painter, scene, lane);
    paintLinks(painter, scene);
    for (const Pane& pane : scene.layout.panes()) {
        // After an edit, records cross from lane to lane.
        const bool crossing = scene.settled < 1 && pane.visibleRows() == pane.rows;
        const Clip clip(painter,
                        (crossing ? scene.layout.column(pane.stage) : pane.rect).adjusted(-2, -1, 2, 1));
        if (pane.stage == Stage::Group)
            paintGroups(painter, scene, pane);
        else if (pane.stage == Stage::Reduce)
            paintCalls(painter, scene, pane);
        else
            paintChips(painter, scene, pane);
    }
    paintRecordChanges(painter, scene);
    for (const ScrollBar& bar : scene.layout.scrollBars())
        paintOverview(painter, scene, bar);
    paintMoving(painter, scene);
}

} // namespace shufflescope
