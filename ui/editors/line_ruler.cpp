#include "ui/editors/line_ruler.h"

#include "engine/base/text.h"
#include "engine/input/parsing/framing.h"
#include "ui/style/theme.h"

#include <QTextBlock>

namespace shufflescope {
namespace {

constexpr std::size_t linesShown = 40;
constexpr std::size_t bytesOfALine = 4000;

QString firstLines(std::string_view text) {
    QStringList lines;
    const Splitter wholeLines(Format::Lines, {});
    Framer framer(text, {0, text.size()}, wholeLines);
    for (Frame frame; std::size_t(lines.size()) < linesShown && framer.next(frame);)
        lines += toQString(frame.text.substr(0, bytesOfALine));
    return lines.join(u'\n');
}

QTextEdit::ExtraSelection stretchOf(const QTextBlock& line, Range chars) {
    const auto position = [&](std::size_t at) {
        return line.position() + static_cast<int>(std::min<std::size_t>(at, line.text().size()));
    };
    QTextEdit::ExtraSelection stretch{QTextCursor(line), {}};
    stretch.cursor.setPosition(position(chars.begin));
    stretch.cursor.setPosition(position(chars.end), QTextCursor::KeepAnchor);
    return stretch;
}

} // namespace

LineRuler::LineRuler() {
    setObjectName("lines");
    setAccessibleName(Tr::tr("The file as typed"));
    setFont(codeFont(13));
    setLineWrapMode(NoWrap);
    setReadOnly(true);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
}

void LineRuler::show(const Table& table) {
    const bool empty = table.source().files.empty();
    if (const QString text = empty ? QString() : firstLines(table.source().text(table.source().files[0].text));
        text != toPlainText())
        setPlainText(text);

    QList<QTextEdit::ExtraSelection> stretches;
    const std::vector<FieldSpec>& fields = table.input().fields;
    for (QTextBlock line = document()->begin(); line.isValid() && !empty; line = line.next()) {
        if (std::size_t(line.blockNumber()) < table.layout(0).linesAbove) {
            stretches.emplace_back(stretchOf(line, {0, bytesOfALine})).format.setForeground(theme().muted);
            continue;
        }
        for (std::size_t i = 0; i < fields.size() && fields[i].chars; ++i)
            stretches.emplace_back(stretchOf(line, *fields[i].chars))
                .format.setBackground(theme().tint(theme().key(i), 0.25));
    }
    setExtraSelections(stretches);
}

void LineRuler::markSelection() {
    QTextCursor cursor = textCursor();
    // A drag that strays onto another line still selects the same columns.
    const auto columnOf = [this](int position) {
        return static_cast<std::size_t>(position - document()->findBlock(position).position());
    };
    const std::size_t from = columnOf(cursor.anchor());
    const std::size_t to = columnOf(cursor.position());
    if (from != to)
        Q_EMIT marked({std::min(from, to), std::max(from, to)});
}

void LineRuler::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton)
        markSelection();
}

void LineRuler::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        markSelection();
    else
        QPlainTextEdit::keyPressEvent(event);
}

} // namespace shufflescope
