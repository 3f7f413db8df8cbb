#include "ui/flow/chips.h"

#include "engine/base/text.h"
#include "engine/run/queries/runs.h"
#include "ui/flow/draw.h"

#include <algorithm>

namespace shufflescope {
namespace {

QString cellText(const Value& value) {
    if (value.kind != Kind::Text)
        return value.missing() ? QStringLiteral("∅") : toQString(toString(value));
    return value.size == 0 ? QStringLiteral("\"\"") : excerpt(value.text(), longestChipText);
}

QString cellsText(std::span<const Field> fields, RecordId record) {
    QStringList parts;
    for (const Field& field : fields.first(std::min<std::size_t>(fields.size(), 10)))
        parts += cellText(field.column->at(record));
    return parts.join(u' ');
}

} // namespace

void paintLineChip(QPainter& painter, const Scene& scene, const Pane& pane, const Selection& line,
                   bool focused) {
    const QRectF rect = pane.chip(line.row);
    const Theme& theme = scene.theme;
    const InputRows& input = scene.run.input();
    const bool bad = input.isBad(line.row);
    const QColor colour = bad ? theme.bad : scene.colourOf(line);
    drawBox(painter, rect, bad ? theme.tint(theme.bad) : theme.background,
            focused ? QPen(colour, 2) : QPen(Qt::NoPen));

    QRectF rest = rect.adjusted(6, 0, -5, 0);
    const QFont small = uiFont(10);
    const QString number = QString::number(input.lineNumber(line.row));
    drawText(painter, rest, number, small, theme.muted);
    const std::size_t lastShown = pane.visibleRows().end - 1;
    const qsizetype digits =
        std::max({qsizetype{2}, number.size(), QString::number(input.lineNumber(RowId(lastShown))).size()});
    rest.setLeft(rest.left() + 6.5 * static_cast<double>(digits) + 8);
    if (bad)
        rest.setRight(rest.right() - 4 -
                      drawText(painter, rest, input.skipsBadRows() ? Tr::tr("skipped") : Tr::tr("bad"),
                               uiFont(11, QFont::DemiBold), theme.bad, Qt::AlignRight));

    const std::string_view text = input.text(line.row);
    std::size_t done = 0;
    bool cut = false;
    const auto drawUpTo = [&](std::size_t end, const QColor& ink, QFont::Weight weight) {
        if (end <= done || cut)
            return;
        const QString piece = excerpt(text.substr(done, end - done), longestChipText);
        const QFont font = codeFont(13, weight);
        // A piece that is not the last leaves room for the mark that says there is more.
        cut = textWidth(piece, font) + (end < text.size() ? 8 : 0) > rest.width() + 0.5;
        rest.setLeft(rest.left() + drawText(painter, rest, cut ? piece + u'…' : piece, font, ink));
        done = end;
    };
    const std::span<const KeySpan> spans = scene.keySpansOf(line.row);
    for (const KeySpan& span : spans) {
        drawUpTo(span.bytes.begin, theme.muted, QFont::Normal);
        drawUpTo(span.bytes.end, span.natural ? colour : theme.text,
                 span.natural ? QFont::Bold : QFont::Normal);
    }
    drawUpTo(text.size(), spans.empty() && (bad || line.record) ? theme.text : theme.muted, QFont::Normal);
}

void paintRecordChip(QPainter& painter, const Scene& scene, const QRectF& rect, const Selection& record,
                     ChipLook look) {
    const Theme& theme = scene.theme;
    const auto [records, index] = scene.run.fieldsOf(*record.record);
    const QColor colour = scene.colourOf(record);
    const bool faded = look == ChipLook::Faded;
    if (!faded)
        drawBox(painter, rect, theme.tint(colour),
                look == ChipLook::Focused ? QPen(colour, 2) : QPen(Qt::NoPen));

    const QString natural = cellText(records.key.front().column->at(index));
    const QString key = cellsText(std::span(records.key).subspan(1), index);
    const QString value = records.value.empty() ? QString() : "| " + cellsText(records.value, index);
    const bool tight =
        static_cast<double>(natural.size() + key.size() + value.size() + 2) * 7.8 > rect.width() - 10;
    const QFont font = codeFont(tight ? 12 : 13);
    const double padding = tight ? 6 : 9;
    QRectF rest = rect.adjusted(padding, 0, -padding, 0);
    // The key is what the stages decide on, so the value gives way first.
    const double keyWidth = textWidth(key, font);
    const double naturalRoom =
        key.isEmpty() ? rest.width() : std::max(rest.width() * 0.4, rest.width() - keyWidth - 6);
    rest.setLeft(rest.left() + 6 +
                 drawText(painter, {rest.topLeft(), QSizeF(naturalRoom, rest.height())}, natural,
                          codeFont(font.pixelSize(), faded ? QFont::Normal : QFont::Bold),
                          faded ? theme.muted : colour));
    if (const QRectF room = rest.adjusted(key.isEmpty() ? 0 : keyWidth + 6, 0, 0, 0);
        !value.isEmpty() && room.width() > 20)
        rest.setRight(rest.right() - 6 - drawText(painter, room, value, font, theme.muted, Qt::AlignRight));
    drawText(painter, rest, key, font, faded ? theme.muted : theme.text, Qt::AlignRight);
}

void paintToken(QPainter& painter, const Scene& scene, const QRectF& rect, const Selection& record,
                ChipLook look) {
    const QColor colour = scene.colourOf(record);
    drawBox(painter, rect, scene.theme.tint(colour),
            look == ChipLook::Focused ? QPen(colour, 2) : QPen(Qt::NoPen));
    drawText(painter, rect, u'm' + QString::number(mapTaskOf(scene.run, *record.record)), codeFont(11),
             scene.theme.text, Qt::AlignHCenter);
}

void paintPlaceholder(QPainter& painter, const Scene& scene, const QRectF& rect) {
    drawBox(painter, rect.adjusted(0.5, 0.5, -0.5, -0.5), Qt::NoBrush,
            QPen(scene.theme.tint(scene.theme.line, 0.75), 1));
}

} // namespace shufflescope
