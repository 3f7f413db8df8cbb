#pragma once

#include "engine/java/java.h"
#include "ui/session/session.h"

#include <QElapsedTimer>
#include <QWidget>

class QBoxLayout;
class QLabel;

namespace shufflescope {

class CodeEditor;

/// One piece of a job's Java: it edits the job as the user types, and shows that piece's error beneath it.
class CodeField : public QWidget {
public:
    using Text = std::string& (*)(Job&);

    CodeField(Session& session, java::Hook hook, std::string jobKey, Text text, int visibleLines,
              const QString& placeholder);

private:
    void type(const QString& code);
    void showJob();
    void showError();

    Session& session_;
    java::Hook hook_;
    std::string jobKey_;
    Text text_;
    CodeEditor* editor_;
    QLabel* error_;
    QBoxLayout* answers_;
    QElapsedTimer sinceLastKey_;
    int burst_ = 0; ///< Typing without a pause undoes as one edit.
};

} // namespace shufflescope
