#include "ui/hadoop/java_panel.h"

#include "engine/base/text.h"
#include "engine/trace/rules.h"
#include "ui/editors/java_highlighter.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabBar>
#include <QTextBlock>
#include <QToolButton>

namespace shufflescope {

JavaPanel::JavaPanel(const Session& session)
    : session_(session), stages_(new QTabBar), file_(headingLabel()), driverLine_(plainLabel()),
      code_(new QPlainTextEdit) {
    setObjectName("javaPanel");
    stages_->setDrawBase(false);
    stages_->setExpanding(false);
    stages_->setFocusPolicy(Qt::TabFocus);
    for (const Stage stage : ruleStages)
        stages_->addTab(stageName(stage));
    showStage(Stage::Sort);
    driverLine_->setFont(codeFont(12));
    driverLine_->setWordWrap(true);
    driverLine_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    code_->setObjectName("exportedJava");
    code_->setAccessibleName(Tr::tr("The stage's Java class"));
    code_->setFont(codeFont(12));
    code_->setReadOnly(true);
    new JavaHighlighter(code_->document());
    QToolButton* close = flatButton("✕", Tr::tr("Close"));

    auto* top = new QHBoxLayout;
    top->addWidget(stages_, 1);
    top->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(file_);
    layout->addWidget(code_, 1);
    layout->addWidget(hintLabel(Tr::tr("In the driver:")));
    layout->addWidget(driverLine_);

    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(stages_, &QTabBar::currentChanged, this, &JavaPanel::present);
    connect(&session, &Session::runChanged, this, &JavaPanel::generate);
    connect(&work_, &Background::failed, this, [this](const Error& error) {
        project_.reset();
        file_->setText(Tr::tr("This job cannot be exported"));
        code_->setPlainText(error.message());
        driverLine_->clear();
    });
    hide();
}

void JavaPanel::showStage(Stage stage) {
    if (const auto found = std::ranges::find(ruleStages, stage); found != ruleStages.end())
        stages_->setCurrentIndex(static_cast<int>(found - ruleStages.begin()));
}

void JavaPanel::generate() {
    if (!isVisible() || !(session_.run()->trace().records || session_.run()->trace().failure))
        return;
    work_.start([this, run = session_.run()](Progress& progress) {
        return [this, project = std::make_shared<const hadoop::Project>(
                          hadoop::projectOf(run->trace().job, run->trace(), progress))] {
            project_ = project;
            present();
        };
    });
}

void JavaPanel::present() {
    if (!project_)
        return;
    const hadoop::StageSource source = stageSource(*project_, ruleStages[stages_->currentIndex()]);
    const bool sameFile = file_->text() == source.fileName;
    const int scrolled = code_->verticalScrollBar()->value();
    file_->setText(source.fileName);
    driverLine_->setText(source.driverLine);
    code_->setPlainText(source.code);
    // A class opens below its imports.
    code_->verticalScrollBar()->setValue(sameFile ? scrolled
                                                  : code_->document()->find("public class").blockNumber() - 1);
}

} // namespace shufflescope
