#include "ui/findings/findings_panel.h"

#include "engine/base/text.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace shufflescope {
namespace {

QPushButton* findingButton(const Finding& finding) {
    const auto [mark, colour] = severityMark(finding.severity);
    QPushButton* button = elidedButton(mark + "  " + finding.title);
    auto* title = button->findChild<QLabel*>();
    title->setFont(uiFont(13, finding.severity == Severity::Note ? QFont::Normal : QFont::DemiBold));
    setTextColour(title, colour);
    button->setObjectName("flat");
    button->setProperty("finding", toQString(finding.id));
    button->setToolTip(tooltipText(finding.message));
    return button;
}

} // namespace

std::pair<QString, QColor> severityMark(Severity severity) {
    return severity == Severity::Error     ? std::pair(QString("✕"), theme().bad)
           : severity == Severity::Warning ? std::pair(QString("▲"), theme().warning)
                                           : std::pair(QString("○"), theme().muted);
}

FindingsPanel::FindingsPanel(Checker& checker) : checker_(checker) {
    setObjectName("findings");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&checker, &Checker::reportChanged, this, &FindingsPanel::showReport);
}

void FindingsPanel::showReport() {
    const Report& report = checker_.report();
    if (!checker_.upToDate() && widget() && !(report.findings.empty() && report.passed.empty()))
        return widget()->setEnabled(false);
    auto* content = new QWidget;
    auto* list = new QVBoxLayout(content);
    list->setContentsMargins(0, 4, 4, 0);
    list->setSpacing(3);
    if (!checker_.upToDate())
        list->addWidget(hintLabel(Tr::tr("Checking…")));
    for (const Finding& finding : report.findings) {
        auto* row = new QHBoxLayout;
        QPushButton* show = findingButton(finding);
        connect(show, &QPushButton::clicked, this, [this, id = finding.id] { checker_.open(id); });
        row->addWidget(show, 1);
        if (finding.fix && finding.fix->job) {
            auto* fix = new QPushButton(Tr::tr("Fix"));
            fix->setFixedSize(52, 23);
            fix->setFocusPolicy(Qt::TabFocus);
            fix->setToolTip(tooltipText(finding.fix->description));
            connect(fix, &QPushButton::clicked, this,
                    [this, change = *finding.fix] { checker_.apply(change); });
            row->addWidget(fix);
        }
        list->addLayout(row);
    }
    for (const QString& passed : report.passed) {
        QLabel* label = plainLabel("✓  " + passed);
        label->setWordWrap(true);
        setTextColour(label, theme().good);
        list->addWidget(label);
    }
    list->addStretch();
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(content);
}

} // namespace shufflescope
