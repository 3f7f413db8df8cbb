#include "ui/editors/java_highlighter.h"

#include "ui/style/theme.h"

#include <QRegularExpression>

namespace shufflescope {

void JavaHighlighter::highlightBlock(const QString& text) {
    constexpr int inComment = 1;
    // One group for each colour below, in order.
    static const QRegularExpression token(
        R"((//.*|/\*.*?(?:\*/|$)|@\w+)|("(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?)|(\b\d[\w.]*)|)"
        R"(\b(if|else|for|while|do|switch|case|default|break|continue|return|new|null|true|false|var|int|long|)"
        R"(double|boolean|char|void|final|public|private|protected|static|class|extends|throws)\b|\b([A-Z]\w*))");
    const std::array colours{theme().muted, theme().good, theme().key(1), theme().accent, theme().key(3)};
    // A comment that is still open is matched as if it began just before this line.
    const int carried = previousBlockState() == inComment ? 2 : 0;
    const QString line = carried > 0 ? "/*" + text : text;
    setCurrentBlockState(0);
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
        const int start = std::max(0, static_cast<int>(match.capturedStart()) - carried);
        setFormat(start, static_cast<int>(match.capturedEnd()) - carried - start,
                  colours[match.lastCapturedIndex() - 1]);
        if (match.captured().startsWith("/*") && !match.captured().mid(2).endsWith("*/"))
            setCurrentBlockState(inComment);
    }
}

} // namespace shufflescope
