#include "ui/panels/code_panel.h"

#include "engine/base/text.h"
#include "engine/run/logic.h"
#include "ui/editors/code_editor.h"
#include "ui/panels/variable_list.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QGridLayout>
#include <QTextBlock>
#include <QToolButton>

namespace shufflescope {

CodePanel::CodePanel(const Session& session, const Playback& playback)
    : session_(session), playback_(playback), title_(plainLabel()), place_(new ElidedLabel),
      previous_(flatButton("‹", Tr::tr("Previous statement"))),
      next_(flatButton("›", Tr::tr("Next statement"))), listing_(new CodeEditor("listing", 1)),
      variables_(new VariableList) {
    setObjectName("code");
    title_->setFont(uiFont(14, QFont::DemiBold));
    place_->setObjectName("muted");
    listing_->setAccessibleName(Tr::tr("The code of this step"));
    listing_->setReadOnly(true);
    listing_->setFocusPolicy(Qt::NoFocus); // The arrows go on stepping.
    listing_->setFont(codeFont(12));
    listing_->setMinimumHeight(0);
    listing_->setMaximumHeight(QWIDGETSIZE_MAX);
    listing_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    variables_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* heading = new QHBoxLayout;
    heading->setSpacing(4);
    heading->addWidget(title_);
    heading->addSpacing(8);
    heading->addWidget(previous_);
    heading->addWidget(next_);
    heading->addWidget(place_, 1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(10);
    grid->addLayout(heading, 0, 0);
    grid->addWidget(listing_, 1, 0);
    grid->addWidget(variables_, 0, 1, 2, 1);
    grid->setColumnStretch(0, 64);
    grid->setColumnStretch(1, 36);
    grid->setRowStretch(1, 1);

    late_.setSingleShot(true);
    late_.setInterval(150);
    connect(&late_, &QTimer::timeout, this, [this] {
        place_->setText(Tr::tr("running the code up to here…"));
        listing_->setExtraSelections({});
        variables_->present({}, {});
        previous_->setEnabled(false);
        next_->setEnabled(false);
    });
    connect(previous_, &QToolButton::clicked, this, [this] { showSnapshot(current_ - 1); });
    connect(next_, &QToolButton::clicked, this, [this] { showSnapshot(current_ + 1); });
    connect(&lookup_, &Background::failed, this, [this] { setTrace({}); });
    connect(&playback, &Playback::stepChanged, this, &CodePanel::refresh);
    refresh();
}

void CodePanel::refresh() {
    const ShownRunPtr run = session_.run();
    const Step step = run->timeline().at(playback_.step());
    if (!run->logic() || step.stage == Stage::Input) {
        lookup_.abandon();
        return setTrace({});
    }
    if (!late_.isActive())
        late_.start();
    lookup_.start([this, run, step](Progress& progress) {
        return [this, trace = run->logic()->traceCode(*run, step, progress)] { setTrace(trace); };
    });
}

void CodePanel::setTrace(CodeTrace trace) {
    late_.stop();
    const bool hadCode = hasCode();
    trace_ = std::move(trace);
    if (hasCode())
        showSnapshot(trace_.snapshots.size() - 1);
    if (hasCode() != hadCode)
        Q_EMIT hasCodeChanged();
}

void CodePanel::showSnapshot(std::size_t index) {
    if (index >= trace_.snapshots.size())
        return;
    current_ = index;
    const CodeTrace::Snapshot& snapshot = trace_.snapshots[index];
    const CodeTrace::Listing& listing = trace_.listings[snapshot.listing];
    title_->setText(listing.title);
    place_->setText(
        fill(snapshot.line == 0 ? Tr::tr("%1 of %2: as the call begins") : Tr::tr("%1 of %2 in this step"),
             grouped(trace_.dropped + index + 1), grouped(trace_.dropped + trace_.snapshots.size())));
    previous_->setEnabled(index > 0);
    next_->setEnabled(index + 1 < trace_.snapshots.size());
    // Blank lines at the start count, so the text is compared whole.
    if (listing_->toPlainText() != listing.code)
        listing_->setPlainText(listing.code);
    variables_->present(snapshot, trace_.dropped == 0 ? trace_.snapshots.front() : snapshot);
    lightLine();
}

void CodePanel::lightLine() {
    if (!hasCode())
        return;
    const std::size_t line = trace_.snapshots[current_].line;
    const QTextBlock block = listing_->document()->findBlockByNumber(std::max(static_cast<int>(line), 1) - 1);
    if (!block.isValid())
        return;
    QTextEdit::ExtraSelection lit{QTextCursor(block), {}};
    listing_->setTextCursor(lit.cursor);
    listing_->centerCursor();
    lit.format.setBackground(theme().accentSoft);
    lit.format.setProperty(QTextFormat::FullWidthSelection, true);
    // The first lights the line's text, however it wraps, and the second the rest of its last row.
    QTextEdit::ExtraSelection rest = lit;
    lit.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    rest.cursor.movePosition(QTextCursor::EndOfBlock);
    listing_->setExtraSelections(line == 0 ? QList<QTextEdit::ExtraSelection>() : QList{lit, rest});
}

void CodePanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    // The listing has its size only once the pane is laid out.
    QMetaObject::invokeMethod(this, &CodePanel::lightLine, Qt::QueuedConnection);
}

} // namespace shufflescope
