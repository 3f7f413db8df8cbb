#pragma once

#include "ui/findings/checker.h"
#include "ui/session/playback.h"

#include <QWidget>

class QBoxLayout;
class QTabWidget;

namespace shufflescope {

class CodePanel;

/// The panels along the bottom of the window. The first is the step's code, if it ran any, and otherwise "Why
/// is it here?", which becomes a tab of the second whenever its place is taken.
class DetailsPane : public QWidget {
public:
    DetailsPane(Session& session, const Playback& playback, Checker& checker);

    /// While Java is edited beside the pane, the editor stands for the first panel.
    void setBesideEditor(bool beside);

private:
    void arrange();

    CodePanel* code_;
    QWidget* why_;
    QWidget* first_;
    QTabWidget* facts_;
    QBoxLayout* panels_;
    bool besideEditor_ = false;
};

/// The findings and the reasons, for beside a lesson.
QWidget* createLessonAids(const Session& session, const Playback& playback, Checker& checker);

} // namespace shufflescope
