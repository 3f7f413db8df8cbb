#include "ui/editors/code_editor.h"

#include "engine/base/text.h"
#include "ui/editors/java_highlighter.h"
#include "ui/style/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStringListModel>
#include <QTextBlock>

namespace shufflescope {
namespace {

constexpr int gutter = 26;

} // namespace

CodeEditor::CodeEditor(const QString& name, int visibleLines)
    : completer_(new QCompleter(new QStringListModel(this), this)) {
    setObjectName(name);
    setFont(codeFont(13));
    setTabChangesFocus(true);
    setTabStopDistance(4.0 * fontMetrics().horizontalAdvance(u' '));
    setUndoRedoEnabled(false); // The job's history undoes typing, along with everything else.
    setFixedHeight(visibleLines * (fontMetrics().lineSpacing() + 1) + 12);
    setViewportMargins(gutter, 0, 0, 0);
    new JavaHighlighter(document());
    completer_->setWidget(this);
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& word) {
        QTextCursor cursor = textCursor();
        cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor,
                            static_cast<int>(completer_->completionPrefix().size()));
        cursor.insertText(word);
    });
    // Highlighting signals a change too, so the text is compared.
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (const QString code = toPlainText(); std::exchange(known_, code) != code && !showing_)
            Q_EMIT edited(code);
    });
    connect(this, &QPlainTextEdit::updateRequest, this, [this] { QWidget::update(0, 0, gutter, height()); });
}

void CodeEditor::showCode(const QString& code) {
    if (code.trimmed() == toPlainText().trimmed())
        return;
    const QScopedValueRollback guard(showing_, true);
    setPlainText(code);
}

void CodeEditor::setSignature(java::Hook hook, java::Signature signature) {
    hook_ = hook;
    signature_ = std::move(signature);
}

void CodeEditor::markError(std::size_t line, std::size_t column) {
    if (line == 0)
        return setExtraSelections({});
    const QTextBlock block = document()->findBlockByNumber(std::min(static_cast<int>(line), blockCount()) - 1);
    QTextEdit::ExtraSelection wholeLine{QTextCursor(block), {}};
    wholeLine.format.setBackground(theme().tint(theme().bad, 0.1));
    wholeLine.format.setProperty(QTextFormat::FullWidthSelection, true);
    QTextEdit::ExtraSelection word{QTextCursor(block), {}};
    word.cursor.setPosition(block.position() +
                            std::max(0, std::min(static_cast<int>(column) - 1, block.length() - 2)));
    if (!word.cursor.movePosition(QTextCursor::EndOfWord, QTextCursor::KeepAnchor))
        word.cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor);
    word.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    word.format.setUnderlineColor(theme().bad);
    word.format.setBackground(theme().tint(theme().bad, 0.28));
    setExtraSelections({wholeLine, word});
}

QStringList CodeEditor::completionsAfter(const QString& object) const {
    const bool seesInput = hook_ == java::Hook::Filter || hook_ == java::Hook::Mapper;
    const bool seesValue = hook_ == java::Hook::Partitioner || hook_ == java::Hook::Reducer;
    // Classes such as Integer have members of their own.
    if (seesInput != object.isEmpty() || (!object.isEmpty() && object[0].isUpper()))
        return {};
    QStringList names;
    const auto& ofRecord = seesValue && object.startsWith(u'v') ? signature_.value : signature_.key;
    for (const java::FieldDecl& field : seesInput ? signature_.input : ofRecord)
        names += toQString(field.name);
    return names;
}

void CodeEditor::offerCompletions() {
    static const QRegularExpression typed(R"((?:^|[^\w.])(?:([A-Za-z_]\w*)\.)?(\w*)$)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match =
        typed.match(textCursor().block().text().left(textCursor().positionInBlock()));
    const QStringList names = match.hasCaptured(1) || match.captured(2).size() > 1
                                  ? completionsAfter(match.captured(1))
                                  : QStringList();
    static_cast<QStringListModel*>(completer_->model())->setStringList(names);
    completer_->setCompletionPrefix(match.captured(2));
    if (completer_->completionCount() == 0 || names.contains(match.captured(2)))
        return completer_->popup()->hide();
    completer_->popup()->setFont(font());
    completer_->complete(cursorRect().translated(gutter, 0).adjusted(0, 0, 180, 0));
    completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape ||
        (completer_->popup()->isVisible() && (enter || event->key() == Qt::Key_Tab)))
        return event->ignore();
    if (enter) {
        const QString line = textCursor().block().text().left(textCursor().positionInBlock());
        const qsizetype indent = line.indexOf(QRegularExpression(R"(\S|$)"));
        return insertPlainText(u'\n' + line.left(indent) + (line.trimmed().endsWith(u'{') ? "  " : ""));
    }
    QPlainTextEdit::keyPressEvent(event);
    if (!event->text().isEmpty() && event->text()[0].isPrint())
        offerCompletions();
    else if (event->key() != Qt::Key_Shift)
        completer_->popup()->hide();
}

bool CodeEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->modifiers().testFlag(Qt::ControlModifier) &&
            (key->key() == Qt::Key_Z || key->key() == Qt::Key_Y))
            return false;
    }
    const bool handled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::Paint)
        paintLineNumbers();
    return handled;
}

void CodeEditor::paintLineNumbers() {
    QPainter painter(this);
    painter.setClipRect(contentsRect());
    painter.fillRect(QRect(contentsRect().topLeft(), QSize(gutter, height())), theme().surface);
    painter.setFont(codeFont(11));
    painter.setPen(theme().muted);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top() + frameWidth();
        if (top > height())
            break;
        painter.drawText(QRectF(0, top, gutter - 3, fontMetrics().height()), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(block.blockNumber() + 1));
    }
}

} // namespace shufflescope
