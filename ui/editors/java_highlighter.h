#pragma once

#include <QSyntaxHighlighter>

namespace shufflescope {

class JavaHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace shufflescope
