#include "ui/findings/inspector.h"

#include "engine/base/text.h"
#include "ui/findings/findings_panel.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace shufflescope {
namespace {

QLabel* paragraph(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

} // namespace

Inspector::Inspector(Session& session, Checker& checker) : session_(session), checker_(checker) {
    setObjectName("inspector");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFixedWidth(340);
    connect(&session, &Session::selectionChanged, this, &Inspector::refresh);
    connect(&checker, &Checker::openedChanged, this, &Inspector::refresh);
    hide();
}

void Inspector::addFinding(QVBoxLayout& layout, const Finding& finding) {
    if (const std::optional<SourceLine>& source = finding.source) {
        // The editor counts lines within a setting, and edits have moved those of the file.
        const bool inEditor = !source->jobKey.empty();
        layout.addWidget(
            hintLabel(fill(Tr::tr("%1, line %2"), inEditor ? toQString(source->jobKey) : source->file,
                           inEditor ? source->lineInSetting : source->line)));
        QLabel* code = paragraph(source->code);
        code->setObjectName("findingCode");
        code->setFont(codeFont(12));
        layout.addWidget(code);
    }
    layout.addWidget(paragraph(finding.message));
    layout.addWidget(paragraph(finding.effect));
    for (const auto& [change, verb] :
         {std::pair(&finding.demonstration, Tr::tr("Show it")), std::pair(&finding.fix, Tr::tr("Fix it"))}) {
        if (!*change)
            continue;
        auto* button = new QPushButton(verb);
        button->setFocusPolicy(Qt::TabFocus);
        button->setEnabled((*change)->job != nullptr);
        connect(button, &QPushButton::clicked, this, [this, change = **change] { checker_.apply(change); });
        auto* row = new QHBoxLayout;
        row->addWidget(button, 0, Qt::AlignTop);
        row->addWidget(hintLabel((*change)->description), 1);
        layout.addLayout(row);
    }
    addIntent(layout, finding);
    layout.addSpacing(6);
}

void Inspector::addIntent(QVBoxLayout& layout, const Finding& finding) {
    const bool intended = contains(session_.job().allowedFindings, finding.id);
    if (session_.isRecording() || (finding.severity == Severity::Note && !intended))
        return;
    const QString verb = intended ? Tr::tr("Warn me again") : Tr::tr("Mark as intended");
    auto* button = new QPushButton(verb);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this, verb, intended, id = finding.id] {
        session_.edit(verb, [&](Job& job) {
            std::erase(job.allowedFindings, id);
            if (!intended)
                job.allowedFindings.push_back(id);
        });
    });
    layout.addWidget(button, 0, Qt::AlignLeft);
}

void Inspector::refresh() {
    const Finding* finding = checker_.opened();
    const std::vector<RecordId>& marked = session_.selection().marked();
    setVisible(finding || (marked.size() > 1 && !session_.selection().onlyHighlighted()));
    if (isHidden())
        return lookup_.abandon();
    const bool compares =
        marked.size() > 1 || (finding && finding->id == "inconsistent-comparator" && !marked.empty());
    if (!compares || !session_.run()->logic()) {
        lookup_.abandon();
        return rebuild(nullptr);
    }
    lookup_.start([this, run = session_.run(), marked](Progress& progress) {
        return [this, comparisons = compareRecords(*run, marked, progress)] { rebuild(&comparisons); };
    });
}

void Inspector::rebuild(const Comparisons* comparisons) {
    const Finding* finding = checker_.opened();
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(14, 10, 10, 10);
    QLabel* title =
        headingLabel(finding ? severityMark(finding->severity).first + "  " + finding->title
                             : fill(Tr::tr("%1 records compared"), session_.selection().marked().size()));
    title->setWordWrap(true);
    if (finding)
        setTextColour(title, severityMark(finding->severity).second);
    QToolButton* close = flatButton("✕", Tr::tr("Close the inspector"));
    connect(close, &QToolButton::clicked, &checker_, &Checker::close);
    auto* top = new QHBoxLayout;
    top->addWidget(title, 1);
    top->addWidget(close, 0, Qt::AlignTop);
    layout->addLayout(top);
    if (finding)
        addFinding(*layout, *finding);
    if (comparisons)
        addComparisons(*layout, session_, *comparisons);
    layout->addStretch();
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(content);
}

} // namespace shufflescope
