#include "ui/flow/lanes.h"

#include "engine/base/text.h"
#include "engine/run/queries/calls.h"
#include "engine/run/queries/runs.h"
#include "engine/run/words/run_text.h"
#include "ui/flow/change_marks.h"
#include "ui/flow/draw.h"

#include <QFileInfo>

namespace shufflescope {
namespace {

/// What the reducer wrote after its last call, at the right end of `room`.
void paintCleanup(QPainter& painter, const Scene& scene, PartitionId reducer, QRectF room) {
    const Run& run = scene.run;
    const Range lines = run.output().cleanupLines(reducer);
    if (lines.empty())
        return;
    const std::size_t needed = run.output().stepsBefore(CallId(run.calls().calls(reducer).end));
    if (scene.taken(Stage::Reduce) < std::max<std::size_t>(needed, 1) &&
        scene.step < scene.run.timeline().last())
        return;
    const QFont font = codeFont(12, QFont::Bold);
    const QStringList texts = outputText(run, {lines.begin, std::min(lines.end, lines.begin + 8)});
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

QRectF headingOf(const QRectF& box) {
    return {box.left() + 12, box.top() + 2, box.width() - 22, FlowLayout::laneHeader - 2};
}

/// Takes its width from the heading.
void paintLaneName(QPainter& painter, const Scene& scene, QRectF& heading, const QString& name) {
    heading.setLeft(heading.left() + 10 +
                    drawText(painter, heading, name, uiFont(12, QFont::DemiBold), scene.theme.muted));
}

void paintPartName(QPainter& painter, const Scene& scene, QRectF& heading, std::size_t part) {
    heading.setRight(heading.right() - 14 -
                     drawText(painter, heading, partName(scene.run, PartitionId(part)), codeFont(11),
                              scene.theme.muted, Qt::AlignRight));
}

void paintReducer(QPainter& painter, const Scene& scene, const Lane& lane) {
    const PartitionId reducer(lane.index);
    QRectF heading = headingOf(lane.rect);
    const bool showsOutput = scene.layout.shows(Stage::Reduce);
    if (showsOutput)
        paintPartName(painter, scene, heading, reducer);
    paintLaneName(painter, scene, heading, fill(Tr::tr("reducer %1"), lane.index));
    QString note;
    if (lane.rows == 0 && !scene.run.failure()) {
        note = Tr::tr("gets no records, and writes an empty part file");
        if (!scene.run.output().partLines(reducer).empty() || textWidth(note, uiFont(11)) > heading.width())
            note = Tr::tr("gets no records");
    } else if (lane.scrolls) {
        note = counted(lane.rows, Tr::tr("1 record"), Tr::tr("%1 records"));
    }
    heading.setLeft(heading.left() + 10 + drawText(painter, heading, note, uiFont(11), scene.theme.muted));
    if (showsOutput)
        paintCleanup(painter, scene, reducer, heading);
}

void paintMapTask(QPainter& painter, const Scene& scene, const Lane& lane) {
    if (scene.layout.stages().front() > Stage::Map)
        return;
    const Run& run = scene.run;
    QRectF heading = headingOf(lane.rect);
    if (run.reducers() == 0)
        paintPartName(painter, scene, heading, lane.index);
    // The names of the runs take the rest.
    heading.setRight(std::min(heading.right(), scene.layout.column(Stage::Map).right()));
    paintLaneName(painter, scene, heading, fill(Tr::tr("map task %1"), lane.index));
    if (const Range rows = run.stage(Stage::Input).lane(lane.index); !rows.empty() && run.mapTasks() > 1)
        drawText(painter, heading,
                 QFileInfo(run.input().filePath(run.input().fileOf(RowId(rows.begin)))).fileName(),
                 codeFont(11), scene.theme.muted, Qt::AlignRight);
}

void paintRunBox(QPainter& painter, const Scene& scene, const QRectF& box) {
    drawBox(painter, box.adjusted(0.5, 0.5, -0.5, -0.5), scene.theme.background, QPen(scene.theme.line, 1));
}

/// Where the task's own heading is out of view, its runs name it.
QString runName(const Scene& scene, PartitionId reducer, std::size_t task) {
    return scene.layout.stages().front() > Stage::Map
               ? fill(Tr::tr("map task %1, for reducer %2"), task, std::size_t{reducer})
               : fill(Tr::tr("for reducer %1"), std::size_t{reducer});
}

void paintLevelRun(QPainter& painter, const Scene& scene, const LevelRun& run) {
    paintRunBox(painter, scene, run.rect);
    QRectF heading = headingOf(run.rect).adjusted(-4, 0, 0, 0);
    paintLaneName(painter, scene, heading, runName(scene, run.reducer, 0));
    if (run.scrolls && scene.layout.stages().back() < Stage::Group)
        drawText(painter, heading, counted(run.rows, Tr::tr("1 record"), Tr::tr("%1 records")), uiFont(11),
                 scene.theme.muted);
}

/// The runs in view in `first`, in boxes that reach to the right of `last`.
void paintRuns(QPainter& painter, const Scene& scene, const Pane& first, const Pane& last) {
    const Run& run = scene.run;
    constexpr double nameHeight = 13;
    const QRectF area = first.rect.united(last.rect).adjusted(-4, -nameHeight, 4, 1);
    const Range visible = first.visibleRows();
    for (std::size_t row = visible.begin; row < visible.end;) {
        const Range rows{row, std::min(visible.end, runAround(run, first.stage, row).end)};
        const bool named = row == visible.begin || !first.breaks.empty();
        const double top = std::max(first.rect.top(), first.chip(row).top()) - (named ? nameHeight + 1 : 2);
        const QRectF box = area.intersected(
            {QPointF(area.left(), top), QPointF(area.right(), first.chip(rows.end - 1).bottom() + 2.5)});
        paintRunBox(painter, scene, box);
        const RecordId record = run.stage(first.stage).recordAt(row);
        QString name = runName(scene, run.reducerOf(record), first.track.lane);
        if (traitsOf(first.stage).runs() == Runs::OfSpills && spillsOf(run, first.track.lane) > 1)
            name = fill(Tr::tr("spill %1, %2"), spillOf(run, record), name);
        if (named && box.height() > nameHeight)
            drawText(painter, {box.left() + 6, box.top() + 1, box.width() - 12, nameHeight}, name,
                     uiFont(10, QFont::DemiBold), scene.theme.muted);
        row = rows.end;
    }
}

void paintTaskRuns(QPainter& painter, const Scene& scene) {
    const auto runsOf = [&](const Pane& pane) {
        return scene.run.stage(pane.stage).laneKind == LaneKind::MapTask ? traitsOf(pane.stage).runs()
                                                                         : Runs::None;
    };
    const std::vector<Pane>& panes = scene.layout.panes();
    for (auto first = panes.begin(); first != panes.end();) {
        // Neighbours whose runs line up share their boxes.
        const auto end = std::find_if(first + 1, panes.end(), [&](const Pane& pane) {
            return runsOf(pane) != runsOf(*first) || pane.track.lane != first->track.lane ||
                   pane.rows != first->rows || pane.breaks != first->breaks || pane.offset != first->offset;
        });
        if (runsOf(*first) != Runs::None)
            paintRuns(painter, scene, *first, *(end - 1));
        first = end;
    }
}

} // namespace

void paintLanes(QPainter& painter, const Scene& scene) {
    for (const Lane& lane : scene.layout.lanes()) {
        drawBox(painter, lane.rect, scene.theme.surface, Qt::NoPen, 9);
        (lane.kind == LaneKind::MapTask ? paintMapTask : paintReducer)(painter, scene, lane);
    }
    for (const LevelRun& run : scene.layout.levelRuns())
        paintLevelRun(painter, scene, run);
    paintTaskRuns(painter, scene);
}

} // namespace shufflescope
