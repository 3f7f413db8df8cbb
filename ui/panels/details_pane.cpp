#include "ui/panels/details_pane.h"

#include "engine/base/text.h"
#include "ui/charts/job_charts.h"
#include "ui/findings/findings_panel.h"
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

QWidget* createDetailsPane(Session& session, const Playback& playback, Checker& checker) {
    QTabWidget* facts = createTabs();
    facts->addTab(new FindingsPanel(checker), Tr::tr("Findings"));
    QObject::connect(&checker, &Checker::reportChanged, facts, [&checker, facts] {
        const std::vector<Finding>& findings = checker.report().findings;
        const auto serious =
            std::ssize(findings) - std::ranges::count(findings, Severity::Note, &Finding::severity);
        facts->setTabText(0, serious == 0 ? Tr::tr("Findings") : fill(Tr::tr("Findings (%1)"), serious));
    });
    facts->addTab(createCountersPanel(session), Tr::tr("Counters"));
    const int skipped = facts->addTab(createSkippedList(session), Tr::tr("Skipped lines"));
    QObject::connect(&session, &Session::runChanged, facts, [&session, facts, skipped] {
        const bool any = !session.run()->input().skippedRows().empty();
        const bool isNew = any && !facts->isTabVisible(skipped);
        facts->setTabVisible(skipped, any);
        if (isNew)
            facts->setCurrentIndex(skipped);
    });
    facts->setTabVisible(skipped, false);

    QTabWidget* charts = createTabs();
    charts->addTab(createLoadChart(session), Tr::tr("Records per reducer"));
    charts->addTab(createGroupSizeChart(session), Tr::tr("Group sizes"));

    auto* pane = new QWidget;
    auto* layout = new QHBoxLayout(pane);
    layout->setContentsMargins(20, 8, 20, 6);
    layout->setSpacing(16);
    for (const auto& [panel, share] :
         {std::pair<QWidget*, int>(new WhyPanel(session, playback), 38), {facts, 32}, {charts, 30}}) {
        if (!layout->isEmpty()) {
            auto* divider = new QFrame;
            divider->setObjectName("divider");
            divider->setFixedWidth(1);
            layout->addWidget(divider);
        }
        panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout->addWidget(panel, share);
    }
    pane->setMinimumHeight(150);
    return pane;
}

} // namespace shufflescope
