#include "ui/panels/scrubber.h"

#include "engine/base/text.h"
#include "engine/run/kinds/stage_traits.h"
#include "ui/flow/draw.h"
#include "ui/style/theme.h"

#include <QMouseEvent>

namespace shufflescope {

Scrubber::Scrubber(const Session& session, Playback& playback) : session_(session), playback_(playback) {
    setObjectName("scrubber");
    setAccessibleName(Tr::tr("Steps"));
    setCursor(Qt::PointingHandCursor);
    connect(&playback, &Playback::stepChanged, this, qOverload<>(&QWidget::update));
}

std::vector<Scrubber::Segment> Scrubber::segments() const {
    constexpr double gap = 4;
    const Timeline& timeline = session_.run()->timeline();
    const std::span stages = session_.run()->stages().subspan(1);
    // Every stage keeps room for its name; the rest is shared by the number of steps.
    const double room = width() - 6 - gap * static_cast<double>(stages.size() - 1);
    std::vector<Segment> segments;
    double left = 3;
    const double even = 1 / static_cast<double>(stages.size());
    for (const StageView& stage : stages) {
        const Range steps = timeline.span(stage.kind);
        const double share = timeline.last() == 0
                                 ? even
                                 : static_cast<double>(steps.size()) / static_cast<double>(timeline.last());
        segments.push_back(
            {stage.kind, steps, QRectF(left, 5, room * (0.6 * even + 0.4 * share), height() - 10)});
        left = segments.back().rect.right() + gap;
    }
    return segments;
}

void Scrubber::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Timeline& timeline = session_.run()->timeline();
    double handle = 3;
    for (const Segment& segment : segments()) {
        drawBox(painter, segment.rect, theme().tint(theme().muted, 0.14), Qt::NoPen, 5);
        if (const std::size_t taken = timeline.taken(segment.stage, playback_.step()); taken > 0) {
            QRectF done = segment.rect;
            done.setWidth(done.width() * static_cast<double>(taken) /
                          static_cast<double>(segment.steps.size()));
            drawBox(painter, done, theme().accentSoft, Qt::NoPen, 5);
            handle = done.right();
        }
        drawText(painter, segment.rect.adjusted(8, 0, 0, 0), stageName(segment.stage),
                 uiFont(12, QFont::DemiBold), segment.steps.empty() ? theme().muted : theme().accent);
    }
    drawBox(painter, QRectF(handle - 2.5, 1, 5, height() - 2), theme().accent, Qt::NoPen, 2.5);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    std::size_t step = 0;
    for (const Segment& segment : segments()) {
        const double share =
            std::clamp((event->position().x() - segment.rect.left()) / segment.rect.width(), 0.0, 1.0);
        step += static_cast<std::size_t>(std::llround(share * static_cast<double>(segment.steps.size())));
    }
    playback_.seek(StepIndex(step));
}

} // namespace shufflescope
