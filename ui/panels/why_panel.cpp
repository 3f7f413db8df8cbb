#include "ui/panels/why_panel.h"

#include "engine/base/text.h"
#include "engine/run/words/run_text.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QGridLayout>

namespace shufflescope {
namespace {

QString titleFor(const Run& run, const std::optional<Selection>& focus) {
    if (!focus)
        return Tr::tr("Why is it here?");
    return focus->record ? fill(Tr::tr("Why is %1 here?"), keyText(run, *focus->record))
                         : Tr::tr("Why does this line go no further?");
}

} // namespace

WhyPanel::WhyPanel(const Session& session, const Playback& playback)
    : session_(session), playback_(playback), title_(new ElidedLabel),
      hint_(hintLabel(Tr::tr("Click any record to light up its path, and to see what each stage did with it "
                             "and why. Ctrl-click another to ask both comparators about the two."))) {
    setObjectName("why");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(0, 2, 0, 0);
    grid->setVerticalSpacing(5);
    grid->setHorizontalSpacing(14);
    grid->setColumnStretch(1, 1);
    title_->setFont(uiFont(14, QFont::DemiBold));
    grid->addWidget(title_, 0, 0, 1, 2);
    int row = 1;
    while (rows_.size() < allStages.size()) {
        QLabel* name = plainLabel();
        name->setObjectName("muted");
        QLabel* reason = plainLabel();
        reason->setFont(codeFont(12));
        reason->setWordWrap(true);
        reason->setMinimumWidth(1);
        grid->addWidget(name, row, 0, Qt::AlignTop);
        grid->addWidget(reason, row++, 1);
        rows_.emplace_back(name, reason);
    }
    grid->addWidget(hint_, row++, 0, 1, 2);
    grid->setRowStretch(row, 1);
    setWidget(content);
    connect(&session, &Session::selectionChanged, this, &WhyPanel::refresh);
    connect(&playback, &Playback::stepChanged, this, &WhyPanel::refresh);
    refresh();
}

void WhyPanel::refresh() {
    const ShownRun& run = *session_.run();
    const std::optional<Selection>& selected = session_.selection().current();
    const std::optional<Selection> focus =
        selected || playback_.step() == run.timeline().last() ? selected : run.subjectOf(playback_.step());
    // Unless the user picked the record, nothing is told that the steps have not shown yet.
    const Stage last = selected && !session_.selection().onlyHighlighted()
                           ? allStages.back()
                           : run.timeline().at(playback_.step()).stage;
    lookup_.start([this, run = session_.run(), focus, last](Progress&) {
        std::vector<Reason> reasons = focus ? whyHere(*run, *focus) : std::vector<Reason>();
        std::erase_if(reasons, [&](const Reason& reason) { return reason.stage > last; });
        return [this, title = titleFor(*run, focus), focus, reasons] {
            title_->setText(title);
            hint_->setVisible(!focus);
            showReasons(reasons);
        };
    });
}

void WhyPanel::showReasons(const std::vector<Reason>& reasons) {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        rows_[i].first->setVisible(i < reasons.size());
        rows_[i].second->setVisible(i < reasons.size());
        rows_[i].first->setText(i < reasons.size() ? stageName(reasons[i].stage) : QString());
        rows_[i].second->setText(i < reasons.size() ? reasons[i].text : QString());
    }
}

} // namespace shufflescope
