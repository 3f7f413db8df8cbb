#pragma once

#include "ui/classroom/classroom.h"
#include "ui/compare/comparison.h"
#include "ui/findings/checker.h"
#include "ui/session/input_watcher.h"
#include "ui/session/playback.h"
#include "ui/session/recovery.h"

#include <QMainWindow>

class QSplitter;

namespace shufflescope {

class ExportMenu;
class FileMenu;
class FlowView;

class LowerPane;
class RulePopup;
class RunUntilMenu;
class StatusCorner;
class TransportBar;

/// Wires the panels together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return session_; }
    Checker& checker() { return checker_; }
    Classroom& classroom() { return classroom_; }
    void setPresenting(bool presenting);
    Playback& playback() { return playback_; }
    FlowView& flow() { return *flow_; }
    /// Where exports are written.
    Background& writer();
    /// Whether a run or an export is under way.
    bool busy();

Q_SIGNALS:
    void ruleOpened(shufflescope::Stage stage);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// Makes the panels and menus. A change of theme or language makes them anew; the session stays.
    void build();
    void tearDown();
    void changeLook();
    void addEditMenu();
    void addHadoop(QSplitter& beside);
    void addTeachMenu();
    void followScene();
    void addGoMenu();
    void editRule(Stage stage);
    void takeGroupsOut();

    Session session_;
    InputWatcher watcher_{session_};
    Recovery recovery_{session_};
    Playback playback_{session_};
    Checker checker_{session_};
    RunUntilMenu* runUntil_;
    Comparison comparison_{session_};
    Classroom classroom_{session_, playback_};
    bool presenting_ = false;
    Qt::WindowStates stateBeforePresenting_;
    TransportBar* transport_;
    LowerPane* lower_;

    QMenuBar* menus_;
    FlowView* flow_;
    StatusCorner* status_;
    FileMenu* fileMenu_;
    ExportMenu* exportMenu_;
    RulePopup* popup_;
};

} // namespace shufflescope
