#include "ui/panels/details_pane.h"

#include "engine/base/text.h"
#include "ui/charts/copy_chart.h"
#include "ui/charts/job_charts.h"
#include "ui/findings/findings_panel.h"
#include "ui/panels/code_panel.h"
#include "ui/panels/counters_panel.h"
#include "ui/panels/why_panel.h"
#include "ui/style/theme.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

namespace shufflescope {
namespace {

QTabWidget* createTabs() {
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    tabs->tabBar()->setDrawBase(false);
    tabs->tabBar()->setFont(uiFont(14, QFont::DemiBold));
    tabs->setElideMode(Qt::ElideRight);
    tabs->setUsesScrollButtons(false);
    return tabs;
}

} // namespace

QWidget* createLessonAids(const Session& session, const Playback& playback, Checker& checker) {
    QTabWidget* aids = createTabs();
    aids->addTab(new WhyPanel(session, playback), Tr::tr("Why"));
    aids->addTab(new FindingsPanel(checker), Tr::tr("Findings"));
    aids->widget(0)->setObjectName("lessonWhy");
    aids->widget(1)->setObjectName("lessonFindings");
    return aids;
}

DetailsPane::DetailsPane(Session& session, const Playback& playback, Checker& checker)
    : code_(new CodePanel(session, playback)), why_(new WhyPanel(session, playback)), first_(new QWidget),
      facts_(createTabs()), panels_(new QHBoxLayout(this)) {
    facts_->addTab(new FindingsPanel(checker), Tr::tr("Findings"));
    connect(&checker, &Checker::reportChanged, facts_, [this, &checker] {
        const std::vector<Finding>& findings = checker.report().findings;
        const auto serious =
            std::ssize(findings) - std::ranges::count(findings, Severity::Note, &Finding::severity);
        facts_->setTabText(0, serious == 0 ? Tr::tr("Findings") : fill(Tr::tr("Findings (%1)"), serious));
    });
    facts_->addTab(createCountersPanel(session), Tr::tr("Counters"));
    const int skipped = facts_->addTab(createSkippedList(session), Tr::tr("Skipped lines"));
    connect(&session, &Session::runChanged, facts_, [this, &session, skipped] {
        const bool any = !session.run()->input().skippedRows().empty();
        const bool isNew = any && !facts_->isTabVisible(skipped);
        facts_->setTabVisible(skipped, any);
        if (isNew)
            facts_->setCurrentIndex(skipped);
    });
    facts_->setTabVisible(skipped, false);

    QTabWidget* charts = createTabs();
    charts->addTab(createLoadChart(session), Tr::tr("Records per reducer"));
    charts->addTab(createGroupSizeChart(session), Tr::tr("Group sizes"));
    addCopyTab(*charts, session);

    auto* firstLayout = new QHBoxLayout(first_);
    firstLayout->setContentsMargins({});
    firstLayout->addWidget(code_);
    firstLayout->addWidget(why_);
    panels_->setContentsMargins(20, 8, 20, 6);
    panels_->setSpacing(16);
    for (QWidget* panel : std::initializer_list<QWidget*>{first_, facts_, charts}) {
        if (panel != first_) {
            auto* divider = new QFrame;
            divider->setObjectName("divider");
            divider->setFixedWidth(1);
            panels_->addWidget(divider);
        }
        panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        panels_->addWidget(panel, 30);
    }
    setMinimumHeight(150);
    connect(code_, &CodePanel::hasCodeChanged, this, &DetailsPane::arrange);
    // Whoever picks a record is asking why it is here. A finding marks several, and stays in view.
    connect(&session, &Session::selectionChanged, this,
            [this, &session, before = std::optional<Selection>()]() mutable {
                const SelectionModel& selection = session.selection();
                const bool moved = std::exchange(before, selection.current()) != selection.current();
                if (moved && selection.current() && !selection.onlyHighlighted() &&
                    selection.marked().size() < 2 && facts_->indexOf(why_) >= 0)
                    facts_->setCurrentWidget(why_);
            });
    arrange();
}

void DetailsPane::setBesideEditor(bool beside) {
    besideEditor_ = beside;
    arrange();
}

void DetailsPane::arrange() {
    const bool showsCode = code_->hasCode();
    code_->setVisible(showsCode);
    first_->setVisible(!besideEditor_);
    panels_->itemAt(1)->widget()->setVisible(!besideEditor_);
    panels_->setStretchFactor(first_, showsCode ? 52 : 38);
    panels_->setStretchFactor(facts_, 32);
    const bool whyIsTab = facts_->indexOf(why_) >= 0;
    if ((showsCode || besideEditor_) == whyIsTab)
        return;
    if (!whyIsTab) {
        first_->layout()->removeWidget(why_);
        facts_->addTab(why_, Tr::tr("Why"));
        return;
    }
    if (facts_->currentWidget() == why_)
        facts_->setCurrentIndex(0);
    facts_->removeTab(facts_->indexOf(why_));
    first_->layout()->addWidget(why_);
    why_->show();
}

} // namespace shufflescope
