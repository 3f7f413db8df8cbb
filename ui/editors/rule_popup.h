#pragma once

#include "ui/session/session.h"

#include <QFrame>

class QScrollArea;

namespace shufflescope {

/// Holds a stage's form just under its rule. It hangs to the left, over the stages that an edit cannot change,
/// so the records can be seen to move. It is a child of the window rather than a pop-up, so undo keeps working.
class RulePopup : public QFrame {
    Q_OBJECT

public:
    RulePopup(Session& session, QWidget* window);

    /// Opens under `rule`, or closes if that stage is the one that is open.
    void toggle(Stage stage, QWidget* rule);
    void dismiss();

Q_SIGNALS:
    void dismissed();
    void previewRequested();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    Session& session_;
    QScrollArea* scroller_;
    QWidget* rule_ = nullptr;
};

} // namespace shufflescope
