#include "ui/window/main_window.h"

#include "engine/base/text.h"
#include "engine/trace/rules.h"
#include "engine/trace/small_job.h"
#include "ui/classroom/lower_pane.h"
#include "ui/compare/compare_area.h"
#include "ui/compare/compare_menu.h"
#include "ui/editors/rule_popup.h"
#include "ui/findings/inspector.h"
#include "ui/flow/flow_view.h"

#include "ui/handouts/handout_menu.h"
#include "ui/panels/problem_bar.h"
#include "ui/panels/status_corner.h"
#include "ui/panels/transport_bar.h"
#include "ui/session/await_run.h"
#include "ui/session/needs_job.h"
#include "ui/style/preferences.h"
#include "ui/window/export_menu.h"
#include "ui/window/file_menu.h"
#include "ui/window/help_menu.h"
#include "ui/window/run_until_menu.h"
#include "ui/window/view_menu.h"

#if SHUFFLESCOPE_HADOOP
#include "ui/hadoop/hadoop_menu.h"
#endif

#include <QAbstractButton>
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSplitter>
#include <QTimer>

namespace shufflescope {
namespace {

QWidget* stack(std::initializer_list<std::pair<QWidget*, int>> widgets, QBoxLayout::Direction direction) {
    auto* holder = new QWidget;
    auto* layout = new QBoxLayout(direction, holder);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (const auto& [widget, stretch] : widgets)
        layout->addWidget(widget, stretch);
    return holder;
}

QStringList localPaths(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths += url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow() {
    connect(&session_, &Session::jobChanged, this, [this] {
        setWindowTitle(jobTitle(session_.job()).replace("[*]", "[*][*]") + "[*] – Shufflescope");
        setWindowModified(session_.document()->hasUnsavedEdits());
    });
    connect(&classroom_.player(), &LessonPlayer::sceneEntered, this, &MainWindow::followScene);
    connect(&session_, &Session::ruleRequested, this, [this](Stage stage) {
        popup_->dismiss();
        editRule(stage);
    });
    setAcceptDrops(true);
    setMinimumSize(760, 480);
    resize(1366, 768);
    build();
}

void MainWindow::build() {
    flow_ = new FlowView(session_, playback_);
    status_ = new StatusCorner(session_);
    fileMenu_ = new FileMenu(session_, classroom_.player().work(), this);
    exportMenu_ = new ExportMenu(session_, this);
    transport_ = new TransportBar(session_, playback_);
    lower_ = new LowerPane(session_, playback_, checker_, classroom_);
    popup_ = new RulePopup(session_, this, lower_);

    auto* view = new ViewMenu(*flow_, this);
    auto* handouts = new HandoutMenu(session_, classroom_.player(), *flow_, writer(), this);
    auto* problem = new ProblemBar(session_, watcher_, recovery_);
    auto* flows = new CompareArea(session_, playback_, comparison_, flow_);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(1);
    splitter->addWidget(stack({{flows, 1}, {problem, 0}, {transport_, 0}}, QBoxLayout::TopToBottom));
    splitter->addWidget(lower_);
    splitter->setStretchFactor(0, 1);
    splitter->setCollapsible(0, false);
    splitter->setSizes({560, 158});
    auto* beside = new QSplitter;
    beside->setHandleWidth(1);
    beside->setChildrenCollapsible(false);
    beside->addWidget(stack({{splitter, 1}, {new Inspector(session_, checker_), 0}}, QBoxLayout::LeftToRight));
    beside->setStretchFactor(0, 1);
    setCentralWidget(beside);

    menus_ = new QMenuBar;
    menus_->addMenu(fileMenu_);
    addEditMenu();
    menus_->addMenu(view);
    addGoMenu();
    addTeachMenu();
    menus_->addMenu(createCompareMenu(session_, comparison_, menus_));
    addHadoop(*beside);
    menus_->addMenu(exportMenu_);
    menus_->addMenu(createHelpMenu(*menus_, this));
    exportMenu_->addSeparator();
    exportMenu_->addMenu(handouts);
    addActions(menus_->actions()); // Their keys go on working while the bar is hidden.
    menus_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setMenuWidget(stack({{menus_, 0}, {status_, 1}}, QBoxLayout::LeftToRight));
    menuWidget()->setObjectName("strip");

    status_->watch(comparison_.differ());
    status_->watch(writer());
    status_->watch(runUntil_->search());
    connect(runUntil_, &RunUntilMenu::nothingFound, status_, &StatusCorner::announce);
    connect(&runUntil_->search(), &Background::failed, problem, &ProblemBar::report);
    connect(fileMenu_, &FileMenu::saved, status_, &StatusCorner::announce);
    connect(fileMenu_, &FileMenu::recordingRequested, exportMenu_, &ExportMenu::saveRecording);
    connect(fileMenu_, &FileMenu::failed, problem, &ProblemBar::report);
    connect(exportMenu_, &ExportMenu::exported, status_, &StatusCorner::announce);
    connect(&writer(), &Background::failed, problem, &ProblemBar::report);
    connect(&writer(), &Background::cancelled, problem,
            [problem] { problem->report(Error(Tr::tr("The export was cancelled, and no file was saved."))); });
    connect(flow_, &FlowView::ruleClicked, this, &MainWindow::editRule);
    connect(problem, &ProblemBar::editRequested, this, &MainWindow::editRule);
    connect(problem, &ProblemBar::restoreRequested, this, [this] {
        if (fileMenu_->confirmDiscard())
            recovery_.restore();
    });
    connect(popup_, &RulePopup::previewRequested, fileMenu_, &FileMenu::showImportView);
    connect(popup_, &RulePopup::roomWanted, lower_, &LowerPane::leaveRoom);
    connect(flow_, &FlowView::pressed, popup_, &RulePopup::dismiss);
    connect(popup_, &RulePopup::dismissed, flow_, qOverload<>(&QWidget::setFocus));
    connect(status_, &StatusCorner::findFinished, flow_, qOverload<>(&QWidget::setFocus));
    connect(lower_, &LowerPane::pageClosed, flow_, qOverload<>(&QWidget::setFocus));
    connect(lower_, &LowerPane::lessonChosen, this, [this](const Lesson& lesson) {
        if (fileMenu_->confirmDiscard())
            classroom_.startLesson(lesson);
    });

    connect(handouts, &HandoutMenu::written, status_, &StatusCorner::announce);
    connect(view, &ViewMenu::focusChosen, flow_, &FlowView::showStages);
    connect(view, &ViewMenu::lookChanged, this, &MainWindow::changeLook, Qt::QueuedConnection);
    flow_->setFocus();
}

void MainWindow::addHadoop([[maybe_unused]] QSplitter& beside) {
#if SHUFFLESCOPE_HADOOP
    auto* java = new JavaPanel(session_);
    auto* menu = new HadoopMenu(session_, *java, writer(), this);
    beside.addWidget(java);
    beside.setSizes({866, 500});
    needsJob(session_, menus_->addMenu(menu));
    connect(menu, &HadoopMenu::exported, status_, &StatusCorner::announce);
    connect(flow_, &FlowView::columnClicked, java, &JavaPanel::showStage);
    connect(this, &MainWindow::ruleOpened, java, &JavaPanel::showStage);
    connect(&session_, &Session::jobChanged, java, [this, java] {
        if (!session_.isRecording())
            return;
        java->hide();
        popup_->dismiss();
    });
#endif
}

MainWindow::~MainWindow() {
    tearDown(); // The panels refer to the session, so they go first.
}

void MainWindow::tearDown() {
    while (auto* panel = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete panel;
}

void MainWindow::changeLook() {
    preferences::apply();
    // Making the menus anew would cancel an export or the opening of a file, and take a dialog from under the
    // user.
    if (writer().busy() || session_.runner().busy() || QApplication::activeModalWidget()) {
        QTimer::singleShot(100, this, &MainWindow::changeLook);
        return;
    }
    tearDown();
    build();
    if (presenting_)
        setPresenting(true);
    followScene();
    Q_EMIT comparison_.pinnedChanged();
    Q_EMIT session_.jobChanged();
    session_.rerun();
}

void MainWindow::followScene() {
    const LessonPlayer& player = classroom_.player();
    popup_->dismiss();
    if (player.lesson())
        comparison_.stop();
    if (!comparison_.active())
        flow_->showStages(player.lesson() ? StageRange{player.scene().firstStage, player.scene().lastStage}
                                          : StageRange());
}

void MainWindow::setPresenting(bool presenting) {
    if (!std::exchange(presenting_, presenting))
        stateBeforePresenting_ = windowState();
    setWindowState(presenting ? Qt::WindowFullScreen : stateBeforePresenting_);
    menuWidget()->setVisible(!presenting);
    lower_->setPresenting(presenting);
    transport_->setLargeType(presenting);
    flow_->fillView(presenting);
}

void MainWindow::addTeachMenu() {
    using Page = Classroom::Page;
    QMenu* menu = menus_->addMenu(Tr::tr("&Teach"));
    menu->addAction(Tr::tr("&Lessons"), QKeySequence(Qt::CTRL | Qt::Key_L), this,
                    [this] { classroom_.open(Page::Gallery); });
    menu->addAction(Tr::tr("P&redict the Next Step"), QKeySequence(Qt::Key_F6), &classroom_,
                    &Classroom::togglePredict);
    needsJob(session_, menu->addAction(Tr::tr("&Type or Paste Records"), QKeySequence(Qt::CTRL | Qt::Key_T),
                                       this, [this] { classroom_.open(Page::Records); }));
    menu->addSeparator();
    menu->addAction(Tr::tr("&Present"), QKeySequence(Qt::Key_F5), this,
                    [this] { setPresenting(!presenting_); });
    menu->addAction(Tr::tr("&Forward"), QKeySequence(Qt::Key_PageDown), &classroom_, &Classroom::forward);
    menu->addAction(Tr::tr("&Backward"), QKeySequence(Qt::Key_PageUp), &classroom_, &Classroom::backward);
}

Background& MainWindow::writer() {
    return exportMenu_->writer();
}

bool MainWindow::busy() {
    return Lookup::anyBusy() || recovery_.busy() || classroom_.player().busy() || session_.runner().busy() ||
           comparison_.differ().busy() || writer().busy() || runUntil_->search().busy() || !checker_.upToDate();
}

void MainWindow::editRule(Stage stage) {
    Q_EMIT ruleOpened(stage);
    // A stage that the run lacks has no column, so its rule opens under the nearest one.
    const Stage nearest = std::ranges::min(allStages, {}, [&](Stage column) {
        return std::pair(flow_->ruleButton(column)->isHidden(),
                         std::abs(static_cast<int>(column) - static_cast<int>(stage)));
    });
    popup_->toggle(stage, flow_->ruleButton(nearest));
}

void MainWindow::takeGroupsOut() {
    if (!awaitCurrentRun(session_, this))
        return;
    // The small job is made from the rows' job, so it would undo the edits since.
    if (!session_.runIsCurrent())
        return status_->announce(Tr::tr("Mend the job first: these rows are from before it broke."));
    const ShownRunPtr run = session_.run();
    std::vector<RecordId> records = session_.selection().marked();
    if (session_.selection().current() && session_.selection().current()->record)
        records.push_back(*session_.selection().current()->record);
    if (records.empty())
        return status_->announce(Tr::tr("Select a record first, and Ctrl-click records of other groups"));
    try {
        const SmallJob small = shufflescope::takeGroupsOut(run->trace(), *run, records);
        session_.selection().select(std::nullopt);
        session_.edit(Tr::tr("keep only some groups"), [&](Job& job) { job = small.job; });
        status_->announce(fill(small.complete ? Tr::tr("Kept %1. Undo brings the rest back")
                                              : Tr::tr("Kept a sample of %1. Undo brings the rest back"),
                               counted(small.groups, Tr::tr("1 group"), Tr::tr("%1 groups"))));
    } catch (const Error& error) {
        status_->announce(error.cause());
    }
}

void MainWindow::addEditMenu() {
    QMenu* menu = menus_->addMenu(Tr::tr("&Edit"));
    QAction* undo = session_.history().createUndoAction(menu, Tr::tr("&Undo"));
    QAction* redo = session_.history().createRedoAction(menu, Tr::tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), QKeySequence(Qt::CTRL | Qt::Key_Y)});
    menu->addActions({undo, redo});
    menu->addSeparator();
    int key = Qt::Key_1;
    for (const Stage stage : ruleStages)
        needsJob(session_, menu->addAction(fill(Tr::tr("%1 Rule…"), stageName(stage)),
                                           QKeySequence(Qt::CTRL | Qt::Key(key++)), this,
                                           [this, stage] { editRule(stage); }));
    needsJob(session_, menu->addAction(Tr::tr("&Keep Only the Selected Groups"),
                                       QKeySequence(Qt::CTRL | Qt::Key_G), this, &MainWindow::takeGroupsOut));
    menu->addSeparator();
    menu->addAction(Tr::tr("&Find a Record"), QKeySequence::Find, status_, &StatusCorner::startFind);
    menu->addAction(Tr::tr("Find &Next"), QKeySequence(Qt::Key_F3), status_, &StatusCorner::findNext);
    menu->addAction(Tr::tr("Cancel or &Deselect"), QKeySequence(Qt::Key_Escape), this, [this] {
        if (popup_->isVisible())
            popup_->dismiss();
        else if (classroom_.page() == Classroom::Page::Records)
            classroom_.open(Classroom::Page::Details);
        else if (presenting_)
            setPresenting(false);
        else if (!status_->cancelWork())
            checker_.close();
    });
}

void MainWindow::addGoMenu() {
    QMenu* menu = menus_->addMenu(Tr::tr("&Go"));
    menu->addAction(Tr::tr("&Play or Pause"), QKeySequence(Qt::Key_Space), &playback_, &Playback::togglePlay);
    menu->addAction(Tr::tr("&Next Step"), QKeySequence(Qt::Key_Right), &playback_, &Playback::stepForward);
    menu->addAction(Tr::tr("Pre&vious Step"), QKeySequence(Qt::Key_Left), &playback_, &Playback::stepBack);
    menu->addAction(Tr::tr("Next &Stage"), QKeySequence(Qt::SHIFT | Qt::Key_Right), &playback_,
                    &Playback::stageForward);
    menu->addAction(Tr::tr("Previous S&tage"), QKeySequence(Qt::SHIFT | Qt::Key_Left), &playback_,
                    &Playback::stageBack);
    menu->addAction(Tr::tr("St&art"), QKeySequence(Qt::Key_Home), &playback_, &Playback::toStart);
    menu->addAction(Tr::tr("&End"), QKeySequence(Qt::Key_End), &playback_, &Playback::toEnd);
    runUntil_ = new RunUntilMenu(session_, playback_, this);
    menu->addMenu(runUntil_);
    menu->addSeparator();
    menu->addAction(Tr::tr("Select the Record &Below"), QKeySequence(Qt::Key_Down), this,
                    [this] { flow_->moveSelection(1); });
    menu->addAction(Tr::tr("Select the Record Ab&ove"), QKeySequence(Qt::Key_Up), this,
                    [this] { flow_->moveSelection(-1); });
}

bool MainWindow::event(QEvent* event) {
    // A control that was reached with Tab keeps the keys that work it.
    if (event->type() == QEvent::ShortcutOverride && focusWidget() && focusWidget() != flow_) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool isButton = qobject_cast<QAbstractButton*>(focusWidget()) != nullptr;
        const bool sideways = focusWidget()->inherits("QAbstractSlider") || focusWidget()->inherits("QTabBar");
        const bool arrow =
            sideways ? key == Qt::Key_Left || key == Qt::Key_Right : key == Qt::Key_Up || key == Qt::Key_Down;
        if (isButton ? key == Qt::Key_Space : arrow) {
            event->accept();
            return true;
        }
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const bool keepsExporting =
        writer().busy() &&
        QMessageBox::question(this, Tr::tr("Export under way"),
                              Tr::tr("An export is still being written. Cancel it and quit?")) !=
            QMessageBox::Yes;
    event->setAccepted(!keepsExporting && fileMenu_->confirmQuit());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localPaths(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a question about unsaved edits does not hold up the program that the files came from.
    QMetaObject::invokeMethod(
        this, [this, paths = localPaths(*event->mimeData())] { fileMenu_->open(paths); }, Qt::QueuedConnection);
}

} // namespace shufflescope
