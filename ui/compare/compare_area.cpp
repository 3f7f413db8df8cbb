#include "ui/compare/compare_area.h"

#include "engine/base/text.h"
#include "engine/job/edits.h"
#include "engine/trace/rules.h"
#include "ui/charts/copy_chart.h"
#include "ui/compare/difference_list.h"
#include "ui/style/widgets.h"

#include <QBoxLayout>
#include <QScrollBar>
#include <QToolButton>

namespace shufflescope {
namespace {

constexpr StageRange comparedStages{.reducersOnly = true};

QLabel* sideBadge(Side side) {
    QLabel* badge = headingLabel(side == Side::A ? "A" : "B");
    badge->setAlignment(Qt::AlignCenter);
    badge->setFixedSize(24, 20);
    badge->setStyleSheet(fill("background: %1; color: %2; border-radius: 5px;",
                              (side == Side::A ? theme().muted : theme().accent).name(),
                              theme().background.name()));
    return badge;
}

} // namespace

CompareArea::CompareArea(Session& session, Playback& playback, Comparison& comparison, FlowView* flow)
    : QSplitter(Qt::Vertical), session_(session), comparison_(comparison),
      flows_{new FlowView(session, playback), flow}, copied_(new CopyChart) {
    flows_.a->setObjectName("flowOfA");
    flows_.a->setAccessibleName(Tr::tr("The flow of the pinned job, A"));
    flows_.a->setFocusProxy(flow);
    flows_.a->pin(std::make_shared<ShownRun>());
    flows_.a->showStages(comparedStages);

    auto* sides = new QWidget;
    auto* divider = new QFrame;
    divider->setObjectName("divider");
    divider->setFixedWidth(1);
    QWidget* sideA = createSide(Side::A);
    auto* layout = new QHBoxLayout(sides);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(sideA, 1);
    layout->addWidget(divider);
    layout->addWidget(createSide(Side::B), 1);
    auto* differences = new QWidget;
    auto* below = new QHBoxLayout(differences);
    below->setContentsMargins({});
    below->addWidget(new DifferenceList(comparison), 1);
    below->addWidget(copied_);
    copied_->setObjectName("comparedCopies");
    copied_->setFixedWidth(400);
    addWidget(sides);
    addWidget(differences);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    whileComparing_ += QWidgetList{sideA, divider, differences};
    showPinned();

    connect(&comparison, &Comparison::pinnedChanged, this, [this, &playback] {
        showPinned();
        // The differences are in the last stages, which are empty until they have been played.
        if (comparison_.active())
            playback.toEnd();
    });
    connect(&comparison, &Comparison::differenceChanged, this, &CompareArea::showChanges);
    connect(&comparison, &Comparison::selectionChanged, this,
            [this] { flows_.a->highlight(comparison_.selectionInA(), comparison_.markedInA()); });
    connect(&session, &Session::jobChanged, this, &CompareArea::describeSides);
    connect(&session, &Session::failureChanged, this, &CompareArea::describeSides);
    connect(flows_.a, &FlowView::picked, this, [this](const std::optional<Selection>& selection, bool marking) {
        if (!marking)
            comparison_.selectInA(selection);
        else if (selection)
            comparison_.toggleMarkInA(*selection);
    });
    connect(flows_.a, &FlowView::pressed, flow, &FlowView::pressed);
    for (const Side side : {Side::A, Side::B}) {
        FlowView* other = flows_[opposite(side)];
        connect(flows_[side], &FlowView::zoomChanged, other, &FlowView::setZoom);
        // A hidden side has a stale range, and would pull the other back into it.
        connect(flows_[side]->horizontalScrollBar(), &QScrollBar::valueChanged, other, [this, other](int left) {
            if (comparison_.active())
                other->horizontalScrollBar()->setValue(left);
        });
    }
}

QWidget* CompareArea::createSide(Side side) {
    auto* heading = new QWidget;
    heading->setFixedHeight(24);
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(20, 3, 12, 0);
    row->addWidget(sideBadge(side));
    row->addWidget(notes_[side] = new ElidedLabel, 1);
    notes_[side]->setObjectName(side == Side::A ? "noteOfA" : "noteOfB");
    if (side == Side::B) {
        QToolButton* stop = flatButton(Tr::tr("✕ Stop comparing"), Tr::tr("Stop comparing"));
        connect(stop, &QToolButton::clicked, &comparison_, &Comparison::stop);
        row->addWidget(stop);
    }
    whileComparing_ += heading;

    auto* holder = new QWidget;
    holder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(heading);
    layout->addWidget(flows_[side], 1);
    return holder;
}

void CompareArea::showPinned() {
    const bool active = comparison_.active();
    // An empty run in place of A lets go of its memory.
    flows_.a->pin(active ? comparison_.pinned() : std::make_shared<ShownRun>());
    flows_.b->showStages(active ? comparedStages : StageRange());
    for (QWidget* widget : std::as_const(whileComparing_))
        widget->setVisible(active);
    describeSides();
}

void CompareArea::showCopied() {
    // The chart is worked out from A alone, so it is true of B only while the combiner is all that B lacks.
    const bool applies = comparison_.betweenJobs() && CopyChart::appliesTo(*comparison_.pinned()) &&
                         withoutCombiner(comparison_.pinned()->trace().job) == session_.job();
    if (applies)
        copied_->showRun(comparison_.pinned());
    copied_->setVisible(applies);
}

void CompareArea::showChanges() {
    const std::shared_ptr<const Difference>& difference = comparison_.difference();
    for (const Side side : {Side::A, Side::B})
        flows_[side]->showChanges({difference, difference ? &difference->changes[side] : nullptr});
}

void CompareArea::describeSides() {
    showCopied();
    if (!comparison_.active())
        return;
    notes_.a->setText(Tr::tr("Pinned, read-only"));
    if (!comparison_.betweenJobs())
        return notes_.b->setText(session_.isRecording() ? Tr::tr("A recording, read-only")
                                                        : Tr::tr("Your job"));
    const Job& pinned = comparison_.pinned()->trace().job;
    QStringList edited;
    for (const Stage stage : ruleStages)
        if (!sameRule(pinned, session_.job(), stage))
            edited += stageName(stage);
    notes_.b->setText(
        session_.failure() && !session_.runIsCurrent() ? Tr::tr("Your job is broken. This is its last result.")
        : edited.empty() ? Tr::tr("Your job, the same as A so far. Change a rule to see what it does.")
                         : fill(Tr::tr("Your job, changed in: %1"), edited.join(", ")));
}

} // namespace shufflescope
