#include "ui/charts/bar_chart.h"

#include "engine/base/text.h"
#include "ui/flow/draw.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QBoxLayout>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QMouseEvent>
#include <QStackedBarSeries>
#include <QTimer>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>

namespace shufflescope {
namespace {

constexpr double barWidth = 0.74;

/// 1, 2 or 5 times a power of ten, giving at most `mostTicks` ticks.
double tickInterval(double most, double mostTicks) {
    for (double power = 1;; power *= 10)
        for (const double factor : {1, 2, 5})
            if (most / (power * factor) <= mostTicks)
                return power * factor;
}

} // namespace

/// Qt Charts draws the bars and axes. Its labels take HTML, so users' keys are drawn here instead.
class BarChart::View : public QChartView {
public:
    View() {
        setRenderHint(QPainter::Antialiasing);
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setMouseTracking(true);
        chart()->legend()->hide();
        chart()->setBackgroundVisible(false);
        chart()->setMargins({0, 2, 8, 0});
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
    }

    bool horizontal() const { return bars.size() <= 4; }

    QRectF sliceRect(std::size_t bar, std::size_t slice) const {
        if (bar >= bars.size())
            return {};
        double from = 0;
        for (std::size_t i = 0; i < slice; ++i)
            from += static_cast<double>(bars[bar].slices[i].value);
        const double to = from + static_cast<double>(bars[bar].slices[slice].value);
        const auto middle = static_cast<double>(category(bar));
        const auto at = [&](double along, double across) {
            return chart()->mapToPosition(horizontal() ? QPointF(along, across) : QPointF(across, along));
        };
        return QRectF(at(from, middle - barWidth / 2), at(to, middle + barWidth / 2)).normalized();
    }

    /// Horizontal bars count from the bottom, and the first should be on top.
    std::size_t category(std::size_t bar) const { return horizontal() ? bars.size() - 1 - bar : bar; }

    std::vector<Bar> bars;

protected:
    void drawForeground(QPainter* painter, const QRectF&) override {
        const QFont font = uiFont(12, QFont::DemiBold);
        forSlices([&](const Slice& slice, const QRectF& rect) {
            if (rect.height() >= 13 && textWidth(slice.label, font) + 4 <= rect.width())
                drawText(*painter, rect, slice.label, font, theme().background, Qt::AlignHCenter);
        });
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (const Slice* slice = sliceAt(event->pos()))
            slice->activate();
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        const Slice* slice = sliceAt(event->pos());
        viewport()->setCursor(slice ? Qt::PointingHandCursor : Qt::ArrowCursor);
        QToolTip::showText(event->globalPosition().toPoint(), slice ? tooltipText(slice->tooltip) : QString(),
                           this);
    }

private:
    template <class Visit>
    void forSlices(Visit visit) const {
        for (std::size_t bar = 0; bar < bars.size(); ++bar)
            for (std::size_t slice = 0; slice < bars[bar].slices.size(); ++slice)
                visit(bars[bar].slices[slice], sliceRect(bar, slice));
    }

    /// A slice too thin to hit is reached from a few pixels away.
    const Slice* sliceAt(QPoint point) const {
        const Slice* found = nullptr;
        forSlices([&](const Slice& slice, const QRectF& rect) {
            if (rect.contains(point) || (!found && rect.adjusted(-4, -6, 4, 6).contains(point)))
                found = &slice;
        });
        return found;
    }
};

BarChart::BarChart(std::function<std::vector<Bar>()> makeBars)
    : makeBars_(std::move(makeBars)), view_(new View) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view_);
    view_->setMinimumSize(120, 60);
}

QRectF BarChart::sliceRect(std::size_t bar, std::size_t slice) const {
    return view_->sliceRect(bar, slice);
}

void BarChart::invalidate() {
    stale_ = true;
    view_->bars.clear(); // Their actions belong to a run that is gone.
    // After the flow has been painted: that is what the user is waiting for.
    if (isVisible())
        QTimer::singleShot(20, this, &BarChart::rebuild);
}

void BarChart::showEvent(QShowEvent*) {
    rebuild();
}

void BarChart::rebuild() {
    if (!std::exchange(stale_, false))
        return;
    QChart& chart = *view_->chart();
    chart.removeAllSeries();
    for (QAbstractAxis* axis : chart.axes()) {
        chart.removeAxis(axis);
        delete axis;
    }
    const std::vector<Bar>& bars = view_->bars = makeBars_();
    if (bars.empty())
        return;
    const bool horizontal = view_->horizontal();
    QAbstractBarSeries* series =
        horizontal ? static_cast<QAbstractBarSeries*>(new QHorizontalStackedBarSeries) : new QStackedBarSeries;
    QStringList names(std::ssize(bars));
    double most = 1;
    // A set has one colour, so each layer of the stack has a set for each colour that occurs in it.
    std::map<std::pair<std::size_t, QRgb>, QList<qreal>> sets;
    for (std::size_t bar = 0; bar < bars.size(); ++bar) {
        names[view_->category(bar)] = bars[bar].name;
        double total = 0;
        for (std::size_t layer = 0; layer < bars[bar].slices.size(); ++layer) {
            const Slice& slice = bars[bar].slices[layer];
            QList<qreal>& values = sets[{layer, slice.colour.rgb()}];
            values.resize(std::ssize(bars));
            total += values[view_->category(bar)] = static_cast<double>(slice.value);
        }
        most = std::max(most, total);
    }
    QList<QBarSet*> made;
    for (const auto& [layer, values] : sets) {
        QBarSet* set = made.emplace_back(new QBarSet({}));
        set->append(values);
        set->setColor(QColor(layer.second));
        set->setPen(QPen(theme().background, 1));
    }
    series->append(made);
    series->setBarWidth(barWidth);
    chart.addSeries(series);

    auto* categories = new QBarCategoryAxis;
    categories->append(names);
    auto* values = new QValueAxis;
    for (QAbstractAxis* axis : std::initializer_list<QAbstractAxis*>{categories, values}) {
        axis->setLabelsFont(uiFont(axis == categories && horizontal ? 12 : 11));
        axis->setLabelsColor(theme().muted);
        axis->setGridLineVisible(false);
        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
        chart.addAxis(axis, (axis == categories) == horizontal ? Qt::AlignLeft : Qt::AlignBottom);
        series->attachAxis(axis);
    }
    values->setRange(0, most);
    values->setLabelFormat("%.0f");
    values->setTickType(QValueAxis::TicksDynamic);
    values->setTickInterval(tickInterval(most, horizontal && most < 1000 ? 7 : 3));
}

} // namespace shufflescope
