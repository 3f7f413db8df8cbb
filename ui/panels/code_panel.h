#pragma once

#include "engine/run/code_trace.h"
#include "ui/session/lookup.h"
#include "ui/session/playback.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace shufflescope {

class CodeEditor;
class VariableList;

/// The Java that the step ran, with its current line and its variables. The step's statements can be walked.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    CodePanel(const Session& session, const Playback& playback);

    bool hasCode() const { return !trace_.snapshots.empty(); }

Q_SIGNALS:
    void hasCodeChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void setTrace(CodeTrace trace);
    void showSnapshot(std::size_t index);
    void lightLine();

    const Session& session_;
    const Playback& playback_;
    QLabel* title_;
    QLabel* place_;
    QToolButton* previous_;
    QToolButton* next_;
    CodeEditor* listing_;
    VariableList* variables_;
    CodeTrace trace_;
    std::size_t current_ = 0;
    QTimer late_; ///< Runs while what is shown belongs to another step.
    Lookup lookup_;
};

} // namespace shufflescope
