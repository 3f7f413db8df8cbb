#include "ui/flow/links.h"

#include "engine/run/queries/calls.h"
#include "ui/flow/calls.h"
#include "ui/flow/chips.h"

#include <QEasingCurve>
#include <QPainter>
#include <QPainterPath>

namespace shufflescope {
namespace {

/// Where a link meets a chip, which may be beyond its pane.
struct Anchor {
    QRectF chip;
    bool inView;
};

std::optional<Anchor> anchorOf(const Scene& scene, Stage stage, std::size_t position) {
    const Pane* pane = scene.layout.paneHolding(stage, position);
    if (!pane || !scene.hasArrived(stage, position))
        return std::nullopt;
    QRectF chip = stage == Stage::Input ? pane->chip(position)
                                        : scene.chip(*pane, position, scene.run.occupantOf(stage, position));
    const double middle = std::clamp(chip.center().y(), pane->rect.top(), pane->rect.bottom());
    const bool inView =
        scene.settled < 1 ? pane->visibleRows().contains(position) : middle == chip.center().y();
    if (!inView)
        chip.moveCenter({chip.center().x(), middle});
    return Anchor{chip, inView};
}

/// Whether the record at this position is its call's key, or has been read by it.
bool reachesReducer(const Scene& scene, std::size_t position) {
    const CallId call = scene.run.calls().callAt(Position(position));
    return position - scene.run.calls().starts[call] <
           stepsTakenBy(scene.run, call, scene.taken(Stage::Reduce));
}

void paintLink(QPainter& painter, const Scene& scene, Stage stage, std::size_t position, std::size_t parent,
               bool focused) {
    const std::optional<Anchor> to = anchorOf(scene, stage, position);
    if (!to || (traitsOf(stage).look() == Look::Calls && !reachesReducer(scene, position)))
        return;
    const std::optional<Anchor> from = anchorOf(scene, scene.run.before(stage)->kind, parent);
    if (!from || !(focused || (from->inView && to->inView)))
        return;
    QColor colour = scene.colourOf(scene.run.occupantOf(stage, position));
    colour.setAlphaF(focused ? 1.0F : 0.33F);
    const QPointF start(from->chip.right(), from->chip.center().y());
    const QPointF end(to->chip.left(), to->chip.center().y());
    const double middle = (start.x() + end.x()) / 2;
    QPainterPath path(start);
    path.cubicTo({middle, start.y()}, {middle, end.y()}, end);
    painter.strokePath(path, QPen(colour, focused ? 2.4 : 1.3));
}

/// Calls `visit` with the stage, the position and the parent of each link whose two ends are in view.
template <class Visit>
void forLinksInView(const Scene& scene, const Visit& visit) {
    for (const Pane& pane : scene.layout.panes()) {
        const Range rows = pane.stage == scene.layout.stages().front() ? Range() : pane.visibleRows();
        for (std::size_t row = rows.begin; row < rows.end; ++row) {
            const Range parents = scene.run.parentsOf(pane.stage, Position(row));
            const Pane* from = scene.layout.paneHolding(scene.run.before(pane.stage)->kind, parents.begin);
            const Range shown = from ? from->visibleRows() : Range();
            for (std::size_t parent = std::max(parents.begin, shown.begin);
                 parent < std::min(parents.end, shown.end); ++parent)
                visit(pane.stage, row, parent);
        }
    }
}

/// The other parents of a lit record that a combiner wrote, and the lines that they came from.
void paintRelatives(QPainter& painter, const Scene& scene, std::span<const Selection> lit) {
    forLinksInView(scene, [&](Stage stage, std::size_t row, std::size_t parent) {
        const Stage before = scene.run.before(stage)->kind;
        if (scene.lights(lit, scene.run.occupantOf(stage, row)) &&
            (before == Stage::Input || scene.lights(lit, scene.run.occupantOf(before, parent))))
            paintLink(painter, scene, stage, row, parent, true);
    });
}

void paintMovingRecord(QPainter& painter, const Scene& scene, Stage stage, Position position, double done) {
    const Range parents = scene.run.parentsOf(stage, position);
    const std::optional<Anchor> to = anchorOf(scene, stage, position);
    const std::optional<Anchor> from =
        parents.empty() ? std::nullopt : anchorOf(scene, scene.run.before(stage)->kind, parents.begin);
    if (!from || !to)
        return;
    QRectF start = from->chip;
    QRectF end = to->chip;
    if (const Look look = traitsOf(stage).look(); look == Look::Groups) {
        end = groupedChip(end);
    } else if (look == Look::Tokens) {
        end.setLeft(end.right() - start.width());
    } else if (traitsOf(scene.run.before(stage)->kind).look() == Look::Tokens) {
        start.setWidth(end.width());
    } else if (look == Look::Calls) {
        start = groupedChip(start);
        end.setSize(start.size());
        painter.setOpacity(std::min(1.0, 3 * (1 - done)));
    }
    const QRectF now(start.topLeft() + (end.topLeft() - start.topLeft()) * done,
                     start.size() + (end.size() - start.size()) * done);
    paintRecordChip(painter, scene, now, scene.run.occupantOf(stage, position), ChipLook::Focused);
    painter.setOpacity(1);
}

} // namespace

void paintLinks(QPainter& painter, const Scene& scene) {
    forLinksInView(scene, [&](Stage stage, std::size_t row, std::size_t parent) {
        paintLink(painter, scene, stage, row, parent, false);
    });
    const std::vector<Selection> lit = scene.lit();
    const std::vector<Stage>& stages = scene.layout.stages();
    for (const Selection& record : lit) {
        for (std::size_t column = 1; column < stages.size(); ++column) {
            const std::optional<Position> parent = scene.run.positionIn(stages[column - 1], record);
            const std::optional<Position> position = scene.run.positionIn(stages[column], record);
            if (parent && position && scene.run.parentsOf(stages[column], *position).contains(*parent))
                paintLink(painter, scene, stages[column], *position, *parent, true);
        }
    }
    if (!lit.empty() && scene.run.has(Stage::Combine))
        paintRelatives(painter, scene, lit);
}

void paintMoving(QPainter& painter, const Scene& scene) {
    constexpr std::size_t mostMoving = 30;
    const Stage stage = scene.run.timeline().at(scene.step).stage;
    const std::optional<Selection> subject = scene.phase < 1 ? scene.run.subjectOf(scene.step) : std::nullopt;
    const std::optional<Position> first = subject ? scene.run.positionIn(stage, *subject) : std::nullopt;
    if (!first)
        return;
    const double done = QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(scene.phase);
    // One step can make several records. A reducer reads one at a time.
    const std::size_t count = traitsOf(stage).look() == Look::Chips ? mostMoving : 1;
    const std::size_t end = std::min(*first + count, scene.run.stage(stage).size());
    for (std::size_t position = *first; position < end && scene.isArriving(stage, position); ++position)
        paintMovingRecord(painter, scene, stage, Position(position), done);
}

} // namespace shufflescope
