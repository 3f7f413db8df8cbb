#pragma once

#include "ui/session/session.h"

#include <QFrame>

class QScrollArea;

namespace shufflescope {

class CodeEditor;

/// Holds a stage's rule while it is edited. A form hangs under the rule and to the left, over the stages that
/// an edit cannot change. Java needs more room, so it docks below the flow. Either way the records can be seen
/// to move. It is a child of the window rather than a pop-up, so undo keeps working.
class RulePopup : public QFrame {
    Q_OBJECT

public:
    /// Java lies over the left side of `dock`.
    RulePopup(Session& session, QWidget* window, QWidget* dock);

    /// Opens under `rule`, or closes if that stage is the one that is open.
    void toggle(Stage stage, QWidget* rule);
    void dismiss();

Q_SIGNALS:
    void dismissed();
    void previewRequested();
    /// What it takes up of the dock. Empty once it leaves.
    void roomWanted(QSize room);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();
    void hangUnderRule();
    void dock(CodeEditor& code);
    void wantRoom(QSize room);
    int innerWidth() const;
    int barWidth() const;
    int heightToShowAll(int contentWidth) const;

    Session& session_;
    QScrollArea* scroller_;
    QWidget* dock_;
    std::optional<Stage> stage_; ///< Nothing while it is closed.
    QWidget* rule_ = nullptr;
    QSize room_;
};

} // namespace shufflescope
