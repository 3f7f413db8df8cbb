#include "ui/flow/flow_view.h"

#include "engine/base/text.h"
#include "engine/run/words/record_text.h"
#include "engine/trace/rules.h"
#include "ui/flow/draw.h"
#include "ui/flow/visible_keys.h"
#include "ui/style/preferences.h"
#include "ui/style/widgets.h"

#include <QAbstractButton>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace shufflescope {
namespace {

/// Lies over a painted rule to give it the keyboard, a name for screen readers, and a ring when it is active.
class RuleButton : public QAbstractButton {
public:
    explicit RuleButton(QWidget* parent) : QAbstractButton(parent) {
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        if (!underMouse() && !hasFocus())
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        drawBox(painter, QRectF(rect()).adjusted(1, 1, -1, -1), Qt::NoBrush,
                QPen(theme().accent, hasFocus() ? 2 : 1.2));
    }
};

} // namespace

FlowView::FlowView(Session& session, const Playback& playback)
    : session_(session), playback_(playback), run_(session.run()) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(Tr::tr("The flow of records through the stages"));
    setMinimumHeight(220);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    for (const Stage stage : allStages) {
        auto* button = ruleButtons_[stage] = new RuleButton(viewport());
        connect(button, &QAbstractButton::clicked, this,
                [this, stage] { Q_EMIT ruleClicked(ruleStageOf(stage)); });
    }
    settling_.setStartValue(0.0);
    settling_.setEndValue(1.0);
    settling_.setDuration(550);
    settling_.setEasingCurve(QEasingCurve::InOutCubic);
    const auto repaint = [this] { viewport()->update(); };
    connect(&settling_, &QVariantAnimation::valueChanged, this, repaint);
    connect(&playback, &Playback::phaseChanged, this, repaint);
    connect(&session, &Session::jobChanged, this, &FlowView::arrange);
    connect(&session, &Session::runChanged, this, &FlowView::showRun);
    connect(&session, &Session::selectionChanged, this, [this] {
        if (!pinned_)
            highlight(session_.selection().current(), session_.selection().marked());
    });
    connect(&playback, &Playback::stepChanged, this, &FlowView::followStep);
}

void FlowView::followStep() {
    // A step that is only following a new run leaves the view where the user had it.
    const bool followsStep =
        (pinned_ || run_ == session_.run()) && (step() < run_->timeline().last() || playback_.phase() < 1);
    if (step() == 0)
        offsets_.clear();
    reveal(followsStep ? run_->subjectOf(step()) : std::nullopt);
}

/// A pinned run keeps pace with the session's, stage by stage.
StepIndex FlowView::step() const {
    if (!pinned_)
        return playback_.step();
    const Timeline& played = session_.run()->timeline();
    const Timeline& own = run_->timeline();
    if (playback_.step() == played.last())
        return own.last();
    const Step at = played.at(playback_.step());
    const std::size_t end = own.span(at.stage).end;
    return StepIndex(
        playback_.step() == played.span(at.stage).end ? end : std::min<std::size_t>(own.indexOf(at), end));
}

void FlowView::showStages(StageRange stages) {
    stages_ = stages;
    arrange();
    reveal(selection_);
}

void FlowView::pin(const ShownRunPtr& run) {
    pinned_ = true;
    run_ = run;
    keySpans_.clear();
    offsets_.clear();
    changes_.reset();
    highlight(std::nullopt, {});
    arrange();
}

void FlowView::highlight(const std::optional<Selection>& selection, std::vector<RecordId> marked) {
    selection_ = selection;
    marked_ = std::move(marked);
    reveal(selection_);
}

void FlowView::showChanges(std::shared_ptr<const Changes> changes) {
    changes_ = std::move(changes);
    viewport()->update();
}

double FlowView::scale() const {
    constexpr double smallest = 0.83;
    if (filling_ || stages_.in(*run_).size() < run_->stages().size())
        return zoom_;
    const double forWidth =
        viewport()->width() / std::max(1230.0, FlowLayout::minimumWidth(*run_, stages_) + 60);
    const double forHeight = tasksHeight_ ? viewport()->height() / *tasksHeight_ : 1;
    return zoom_ * std::clamp(forHeight < smallest ? forWidth : std::min(forWidth, forHeight), smallest, 1.0);
}

QSizeF FlowView::flowSize() const {
    return {std::max(FlowLayout::minimumWidth(*run_, stages_), viewport()->width() / scale()),
            viewport()->height() / scale()};
}

QTransform FlowView::toViewport() const {
    return QTransform::fromTranslate(-horizontalScrollBar()->value(), 0).scale(scale(), scale());
}

Scene FlowView::scene(const FlowLayout& layout) const {
    const double settled =
        settling_.state() == QAbstractAnimation::Running ? settling_.currentValue().toDouble() : 1;
    return {.run = *run_,

            .layout = layout,
            .theme = theme(),
            .step = step(),
            .phase = pinned_ ? 1 : playback_.phase(),
            .selection = selection_,
            .before = &before_,
            .settled = settled,
            .marked = marked_,
            .changes = changes_.get(),
            .editable = !pinned_ && !session_.isRecording(),
            .rules = &rules_,
            .keySpans = &keySpans_};
}

void FlowView::showRun(Session::Cause cause) {
    if (pinned_)
        return;
    changes_.reset();
    selection_ = session_.selection().current();
    settling_.stop();
    before_.clear();
    if (cause == Session::Cause::Opened || session_.run()->input().filePath(0) != run_->input().filePath(0)) {
        offsets_.clear();
    } else {
        const FlowLayout layout = flowLayout();
        for (const Pane& pane : layout.panes())
            for (std::size_t row = pane.visibleRows().begin; row < pane.visibleRows().end; ++row)
                if (const Selection occupant = run_->occupantOf(pane.stage, row); occupant.record)
                    before_[{pane.stage, *occupant.record}] = pane.chip(row).top();
        if (!preferences::reducedMotion())
            settling_.start();
    }
    run_ = session_.run();
    keySpans_.clear();
    arrange();
}

void FlowView::reveal(const std::optional<Selection>& record) {
    if (record)
        scrollToShow(*run_, flowSize(), *record, offsets_, stages_);
    scrolled();
}

void FlowView::scrolled() {
    viewport()->update();
    const FlowLayout layout = flowLayout();
    if (hasKeySpans(*run_, layout, keySpans_))
        return;
    keySpanLookup_.start([this, run = run_, layout](Progress&) {
        return [this, run, spans = keySpansAround(*run, layout)] {
            if (run == run_)
                keySpans_ = spans;
            viewport()->update();
        };
    });
}

void FlowView::arrange() {
    tasksHeight_ = FlowLayout::heightForTasks(*run_);
    if (filling_)
        zoom_ = std::max(0.83, FlowLayout::fillingZoom(*run_, viewport()->size(), stages_));
    horizontalScrollBar()->setRange(0, static_cast<int>(flowSize().width() * scale() - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    const FlowLayout layout = flowLayout();
    rules_.clear();
    for (const Stage stage : allStages) {
        if (!pinned_ && !session_.job().map.key.empty())
            rules_[stage] = ruleText(session_.job(), stage);
        const QString rule = stageName(stage) + ": " + scene(layout).ruleText(stage);
        ruleButton(stage)->setGeometry(toViewport().mapRect(layout.ruleBox(stage)).toRect());
        ruleButton(stage)->setVisible(!pinned_ && !session_.isRecording() && layout.shows(stage));
        ruleButton(stage)->setAccessibleName(rule);
        ruleButton(stage)->setToolTip(tooltipText(rule));
    }
    scrolled();
}

void FlowView::setZoom(double zoom) {
    if (const double before = std::exchange(zoom_, std::clamp(zoom, 0.5, 3.0)); before == zoom_)
        return;
    arrange();
    reveal(selection_);
    Q_EMIT zoomChanged(zoom_);
}

void FlowView::resizeEvent(QResizeEvent*) {
    arrange();
}

void FlowView::fillView(bool filling) {
    filling_ = filling;
    zoom_ = 1;
    arrange();
}

std::function<void(QPainter&)> FlowView::snapshot() const {
    return [run = run_, rules = rules_, layout = flowLayout(), step = step(), selection = selection_,
            marked = marked_, transform = toViewport(), &theme = theme()](QPainter& painter) {
        const KeySpans spans = keySpansAround(*run, layout);
        painter.setTransform(transform, true);
        paintFlow(painter, {.run = *run,

                            .layout = layout,
                            .theme = theme,
                            .step = step,
                            .selection = selection,
                            .marked = marked,
                            .rules = &rules,
                            .keySpans = &spans});
    };
}

void FlowView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.setTransform(toViewport());
    const FlowLayout layout = flowLayout();
    paintFlow(painter, scene(layout));
}

QRect FlowView::chipRect(Stage stage, const Selection& record) const {
    const FlowLayout layout = flowLayout();
    const std::optional<Position> position = run_->positionIn(stage, record);
    const Pane* pane = position ? layout.paneHolding(stage, *position) : nullptr;
    return pane && pane->visibleRows().contains(*position)
               ? toViewport().mapRect(pane->chip(*position)).toRect()
               : QRect();
}

std::optional<std::pair<Stage, Selection>> FlowView::recordAt(QPointF viewportPoint) const {
    const QPointF point = toViewport().inverted().map(viewportPoint);
    const FlowLayout layout = flowLayout();
    const Pane* pane = layout.paneAt(point);
    if (!pane)
        return std::nullopt;
    std::size_t row = pane->rowAt(point.y());
    if (row >= pane->rows.end)
        return std::nullopt;
    // A card stands for the record that opened it, unless it has read the one beside the pointer.
    if (traitsOf(pane->stage).look() == Look::Calls) {
        const CallId call = run_->calls().callAt(Position(row));
        if (const std::size_t opener = run_->calls().starts[call];
            row - opener >= run_->output().valuesRead(call))
            row = opener;
    }
    if (!scene(layout).hasArrived(pane->stage, row))
        return std::nullopt;
    return std::pair(pane->stage, run_->occupantOf(pane->stage, row));
}

void FlowView::moveSelection(int rows) {
    const std::vector<Stage> shown = stages_.in(*run_);
    activeColumn_ = std::clamp(activeColumn_, shown.front(), shown.back());
    const std::optional<Position> from =
        selection_ ? run_->positionIn(activeColumn_, *selection_) : std::nullopt;
    activeColumn_ = from ? activeColumn_ : shown.front();
    if (const std::size_t row = from ? *from + rows : 0; row < run_->stage(activeColumn_).size())
        session_.selection().select(run_->occupantOf(activeColumn_, row));
}

void FlowView::mousePressEvent(QMouseEvent* event) {
    Q_EMIT pressed();
    const QPointF point = toViewport().inverted().map(event->position());
    const FlowLayout layout = flowLayout();
    for (const ScrollBar& bar : layout.scrollBars()) {
        if (bar.rect.adjusted(-2, 0, 6, 0).contains(point)) {
            dragged_ = bar;
            // Grabbing the thumb off its middle must not make it jump.
            if (const QRectF thumb = bar.thumb(); point.y() >= thumb.top() && point.y() <= thumb.bottom())
                dragged_->rect.translate(0, point.y() - thumb.center().y());
            return mouseMoveEvent(event);
        }
    }
    const auto hit = recordAt(event->position());
    if (hit) {
        activeColumn_ = hit->first;
        Q_EMIT columnClicked(activeColumn_);
    }
    const std::optional<Selection> selection = hit ? std::optional(hit->second) : std::nullopt;
    const bool marking = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    if (pinned_)
        Q_EMIT picked(selection, marking);
    else if (!marking)
        session_.selection().select(selection);
    else if (selection && selection->record)
        session_.selection().toggleMark(*selection->record);
}

void FlowView::mouseMoveEvent(QMouseEvent* event) {
    if (!dragged_)
        return;
    offsets_[dragged_->track] = dragged_->offsetAt(toViewport().inverted().map(event->position()).y());
    scrolled();
}

void FlowView::mouseReleaseEvent(QMouseEvent*) {
    dragged_.reset();
}

void FlowView::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / 120.0;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        return setZoom(zoom_ * std::pow(1.1, notches));
    if (std::abs(event->angleDelta().x()) > std::abs(event->angleDelta().y()))
        return QAbstractScrollArea::wheelEvent(event);
    const FlowLayout layout = flowLayout();
    const Pane* pane = layout.paneAt(toViewport().inverted().map(event->position()));
    // The rows under the pointer scroll if they can, or else their lanes, or else the last lanes.
    std::vector<Track> tracks;
    if (pane)
        tracks = {pane->track, pane->lanes};
    if (!layout.panes().empty())
        tracks.push_back(layout.panes().back().lanes);
    for (const Track track : tracks) {
        if (const auto bar = std::ranges::find(layout.scrollBars(), track, &ScrollBar::track);
            bar != layout.scrollBars().end()) {
            const double most = bar->total - bar->visible;
            offsets_[track] = std::clamp(
                std::clamp(offsets_[track], 0.0, most) - notches * (track.isLanes() ? 1 : 3), 0.0, most);
            return scrolled();
        }
    }
}

bool FlowView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    if (const auto hit = recordAt(help->pos()); hit && hit->first == Stage::Input) {
        lines += excerpt(run_->input().text(hit->second.row), 600);
    } else if (hit) {
        const auto [records, index] = run_->fieldsOf(*hit->second.record);
        for (const auto* fields : {&records.key, &records.value})
            for (const Field& field : std::span(*fields).first(std::min<std::size_t>(fields->size(), 20)))
                lines += fill(fields == &records.key ? Tr::tr("key %1 = %2") : Tr::tr("value %1 = %2"),
                              excerpt(field.name), valueText(field.column->at(index)));
    }
    QToolTip::showText(help->globalPos(), tooltipText(lines.join(u'\n')), this);
    return true;
}

} // namespace shufflescope
