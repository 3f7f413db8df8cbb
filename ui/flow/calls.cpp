#include "ui/flow/calls.h"

#include "engine/base/text.h"
#include "engine/run/queries/calls.h"
#include "engine/run/words/run_text.h"
#include "ui/flow/change_marks.h"
#include "ui/flow/chips.h"
#include "ui/flow/draw.h"

namespace shufflescope {
namespace {

constexpr double tagWidth = 60;
constexpr double leastLine = 16;

QRectF boxAround(const Pane& pane, Range positions) {
    return pane.chip(positions.begin).united(pane.chip(positions.end - 1)).adjusted(0, -1, 0, 1);
}

QColor colourOfCall(const Scene& scene, CallId call) {
    return scene.colourOf(scene.run.occupantOf(Stage::Group, scene.run.calls().starts[call]));
}

struct Fate {
    QString tag;
    bool unread = false;
};

Fate fateOf(const Scene& scene, CallId call, std::size_t nth) {
    const Run& run = scene.run;
    if (nth == 0)
        return {Tr::tr("opens call")};
    const std::size_t taken = stepsTakenBy(run, call, scene.taken(Stage::Reduce));
    if (nth < taken)
        return {Tr::tr("read")};
    if (taken > 0 && taken >= run.output().valuesRead(call))
        return {Tr::tr("not read"), true};
    return {Tr::tr("same call")};
}

/// One call as far as it has run.
struct Card {
    CallId call;
    QRectF box;
    std::size_t taken;
    Range lines;
    QColor colour;
};

void paintWritten(QPainter& painter, const Scene& scene, const Pane& pane, const Card& card, QRectF room) {
    const Run& run = scene.run;
    const Range positions = run.calls().positions(card.call);
    const std::size_t total = run.output().linesOf(card.call).size();
    Range shown = card.lines;
    double pitch = std::clamp(room.height() / real(std::max<std::size_t>(total, 1)), leastLine, pane.pitch);
    // A long call that writes a line for each record scrolls with them.
    if (const Range rows = pane.visibleRows(); total == positions.size()) {
        const std::size_t first = shown.begin;
        shown.end = std::min(shown.end, first + rows.end - positions.begin);
        shown.begin = std::min(shown.end, first + std::max(rows.begin, positions.begin) - positions.begin);
        pitch = std::max(leastLine, room.height() / real(std::min(rows.end, positions.end) -
                                                         std::max(rows.begin, positions.begin)));
    }
    const auto fitting =
        std::max<std::size_t>(1, static_cast<std::size_t>(std::max(0.0, room.height() / pitch + 0.05)));
    const std::size_t hidden = shown.size() - std::min(shown.size(), fitting);
    shown.end -= hidden;
    const QFont font = codeFont(total == 1 ? 14 : 13, QFont::Bold);
    const QStringList texts = outputText(run, shown);
    for (qsizetype i = 0; i < texts.size(); ++i) {
        QRectF line(room.left(), room.top() + pitch * static_cast<double>(i), room.width(), pitch);
        const std::size_t index = shown.begin + static_cast<std::size_t>(i);
        paintLineChange(painter, scene, {index, index + 1}, line);
        if (i + 1 == texts.size() && hidden > 0 && card.box.bottom() <= pane.rect.bottom() + 1)
            line.setRight(line.right() - 6 -
                          drawText(painter, line, fill(Tr::tr("+%1 more"), grouped(hidden)), uiFont(11),
                                   scene.theme.muted, Qt::AlignRight));
        drawText(painter, line, "→ " + texts[i], font, card.colour);
    }
}

void paintCard(QPainter& painter, const Scene& scene, const Pane& pane, const Card& card) {
    const Run& run = scene.run;
    const Range positions = run.calls().positions(card.call);
    const QString firstKey = keyText(run, run.stage(Stage::Group).recordAt(Position(positions.begin)));
    const Position lastRead(positions.begin + std::min(card.taken, positions.size()) - 1);
    const QString key = keyText(run, run.stage(Stage::Group).recordAt(lastRead));
    const bool running = card.taken < run.output().valuesRead(card.call);
    const QFont font = codeFont(12);
    QRectF room = card.box.intersected(pane.rect).adjusted(9, 1, -7, -1);

    if (positions.size() == 1) {
        const QString written =
            card.lines.empty() ? QString()
                               : "→ " + outputText(run, {card.lines.begin, card.lines.begin + 1}).front() +
                                     (card.lines.size() > 1 ? fill("  +%1", card.lines.size() - 1) : QString());
        const QFont bold = codeFont(12, QFont::Bold);
        room = card.box.adjusted(9, 0, -7, 0);
        paintLineChange(painter, scene, card.lines, room);
        for (const QString& call : {fill("reduce(%1)", key), key}) {
            if (textWidth(call, font) + textWidth(written, bold) + 6 <= room.width()) {
                room.setLeft(room.left() + 6 + drawText(painter, room, call, font, scene.theme.muted));
                break;
            }
        }
        drawText(painter, room, written, bold, card.colour);
        return;
    }

    const bool spare = room.height() >= real(run.output().linesOf(card.call).size() + 2) * 19;
    const double height =
        std::clamp(room.height() / real(run.output().linesOf(card.call).size() + 1), leastLine, 23.0);
    QRectF heading(room.topLeft(), QSizeF(room.width(), height));
    const QString keyNow = fill(running ? Tr::tr("key is now %1") : Tr::tr("key ends as %1"), key);
    // Where there is no line to spare, the changing key takes the heading's place while the call runs.
    const bool current = scene.run.timeline().at(scene.step).stage == Stage::Reduce &&
                         scene.step < scene.run.timeline().last() &&
                         callStep(run, scene.taken(Stage::Reduce) - 1).call == card.call;
    const QString values = counted(positions.size(), Tr::tr("1 value"), Tr::tr("%1 values"));
    const QString call = fill("reduce(%1, %2)", firstKey, values);
    if (key != firstKey && !spare && current) {
        drawText(painter, heading, fill(Tr::tr("key is now %1"), key), codeFont(12, QFont::Bold),
                 scene.theme.accent);
    } else if (textWidth(call, font) <= heading.width()) {
        drawText(painter, heading, call, font, scene.theme.muted);
    } else {
        heading.setRight(heading.right() - 6 -
                         drawText(painter, heading, values, uiFont(11), scene.theme.muted, Qt::AlignRight));
        drawText(painter, heading, firstKey, font, scene.theme.muted);
    }
    room.setTop(heading.bottom());
    if (key != firstKey && spare) {
        drawText(painter, {room.topLeft(), QSizeF(room.width(), 19)}, keyNow,
                 codeFont(12, current ? QFont::Bold : QFont::Normal),
                 current ? scene.theme.accent : scene.theme.muted);
        room.setTop(room.top() + 19);
    }
    if (!card.lines.empty())
        paintWritten(painter, scene, pane, card, room);
    else if (!running)
        drawText(painter, {room.topLeft(), QSizeF(room.width(), leastLine)}, Tr::tr("writes nothing"),
                 uiFont(12), scene.theme.muted);
}

} // namespace

Range visibleCalls(const ShownRun& run, const Pane& pane) {
    const Range rows = pane.visibleRows();
    if (rows.empty())
        return {};
    return {run.calls().callAt(Position(rows.begin)), run.calls().callAt(Position(rows.end - 1)) + 1};
}

QRectF groupedChip(const QRectF& chip) {
    return chip.adjusted(3, 1.5, -tagWidth - 8, -1.5);
}

void paintGroups(QPainter& painter, const Scene& scene, const Pane& pane) {
    const Range calls = visibleCalls(scene.run, pane);
    const Range rows = pane.visibleRows();
    const std::size_t taken = scene.taken(Stage::Group);
    for (std::size_t call = calls.begin; call < calls.end; ++call) {
        const Range positions = scene.run.calls().positions(CallId(call));
        const QColor colour = colourOfCall(scene, CallId(call));
        if (positions.begin < taken)
            drawBox(painter, boxAround(pane, {positions.begin, std::min(positions.end, taken)}),
                    scene.theme.tint(colour, 0.03), callOutline(scene, CallId(call), QPen(colour, 1.2)), 7);
    }
    const std::vector<Selection> lit = scene.lit();
    for (std::size_t row = rows.begin; row < rows.end && !calls.empty(); ++row) {
        const Selection occupant = scene.run.occupantOf(Stage::Group, row);
        const QRectF chip = scene.chip(pane, row, occupant);
        if (row >= taken)
            paintPlaceholder(painter, scene, chip);
        if (row >= taken || (scene.phase < 1 && scene.run.timeline().at(scene.step) == Step{Stage::Group, row}))
            continue;
        const CallId call = scene.run.calls().callAt(Position(row));
        const std::size_t nth = row - scene.run.calls().starts[call];
        const Fate fate = fateOf(scene, call, nth);
        const ChipLook plain = fate.unread ? ChipLook::Faded : ChipLook::Filled;
        paintRecordChip(painter, scene, groupedChip(chip), occupant,
                        scene.lights(lit, occupant) ? ChipLook::Focused : plain);
        const QRectF tag(chip.right() - tagWidth - 3, chip.top(), tagWidth, chip.height());
        if (nth == 0 && scene.changes && scene.changes->openers[call]) {
            paintChangeTag(painter, scene, tag, fate.tag);
            continue;
        }
        if (nth == 0)
            drawText(painter, tag, fate.tag, uiFont(11, QFont::DemiBold), scene.colourOf(occupant));
        else
            drawText(painter, tag, fate.tag, uiFont(11), fate.unread ? scene.theme.muted : scene.theme.text);
    }
}

void paintCalls(QPainter& painter, const Scene& scene, const Pane& pane) {
    const Run& run = scene.run;
    const Range calls = visibleCalls(scene.run, pane);
    std::vector<std::size_t> lit;
    for (const Selection& record : scene.lit())
        if (const std::optional<Position> position = run.positionIn(pane.stage, record))
            lit.push_back(*position);
    for (std::size_t index = calls.begin; index < calls.end; ++index) {
        const CallId call(index);
        const Range positions = run.calls().positions(call);
        Card card{call,
                  boxAround(pane, positions),
                  stepsTakenBy(run, call, scene.taken(Stage::Reduce)),
                  {},
                  colourOfCall(scene, call)};
        // A call that the grouping has not closed yet would give its size away.
        if (card.taken == 0 && positions.end <= scene.taken(Stage::Group))
            drawBox(painter, card.box, Qt::NoBrush, QPen(scene.theme.line, 1, Qt::DashLine), 7);
        if (card.taken == 0)
            continue;
        const std::size_t firstLine = run.output().linesOf(call).begin;
        card.lines = {firstLine, firstLine + run.output().linesAfter(call, card.taken)};
        const bool inFocus = std::ranges::any_of(lit, [&](std::size_t row) { return positions.contains(row); });
        drawBox(painter, card.box, scene.theme.background,
                inFocus ? QPen(card.colour, 2) : QPen(scene.theme.line, 1), 7);
        paintCard(painter, scene, pane, card);
    }
}

} // namespace shufflescope
