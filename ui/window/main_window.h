#pragma once

#include "ui/compare/comparison.h"
#include "ui/findings/checker.h"
#include "ui/session/playback.h"

#include <QMainWindow>

namespace shufflescope {

class ExportMenu;
class FileMenu;
class FlowView;
class RulePopup;
class RunUntilMenu;
class StatusCorner;

/// Wires the panels together.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return session_; }
    Checker& checker() { return checker_; }
    Playback& playback() { return playback_; }
    FlowView& flow() { return *flow_; }
    /// Whether a run or an export is under way.
    bool busy();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;

private:
    void addEditMenu();
    void addViewMenu();
    void addGoMenu();
    void editRule(Stage stage);

    Session session_;
    Playback playback_{session_};
    Checker checker_{session_};
    RunUntilMenu* runUntil_;
    Comparison comparison_{session_};
    QMenuBar* menus_;
    FlowView* flow_;
    StatusCorner* status_;
    FileMenu* fileMenu_;
    ExportMenu* exportMenu_;
    RulePopup* popup_;
};

} // namespace shufflescope
