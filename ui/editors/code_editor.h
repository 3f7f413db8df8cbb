#pragma once

#include "engine/java/java.h"

#include <QPlainTextEdit>

class QCompleter;

namespace shufflescope {

/// A box for Java, with line numbers, highlighting, completion of fields, and an error marked in place.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeEditor(const QString& name, int visibleLines);

    /// Leaves the cursor alone if the text is the same.
    void showCode(const QString& code);
    void setSignature(java::Hook hook, java::Signature signature);
    /// Line 0 clears the mark.
    void markError(std::size_t line, std::size_t column);

Q_SIGNALS:
    void edited(const QString& code);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QStringList completionsAfter(const QString& object) const;
    void offerCompletions();
    void paintLineNumbers();

    QCompleter* completer_;
    java::Hook hook_ = java::Hook::Filter;
    java::Signature signature_;
    QString known_;
    bool showing_ = false;
};

} // namespace shufflescope
