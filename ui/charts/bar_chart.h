#pragma once

#include <QColor>
#include <QWidget>

#include <functional>

class QChartView;

namespace shufflescope {

/// A stacked bar chart. All use of Qt Charts is behind this class, because Qt has deprecated it.
class BarChart : public QWidget {
public:
    struct Slice {
        std::size_t value = 0;
        QColor colour;
        QString label; ///< Drawn on the slice if it fits.
        QString tooltip;
        std::function<void()> activate;
    };

    struct Bar {
        QString name;
        std::vector<Slice> slices;
    };

    /// `makeBars` is called when the chart is shown after `invalidate`, so a hidden chart costs nothing.
    explicit BarChart(std::function<std::vector<Bar>()> makeBars);

    void invalidate();
    /// Where a slice is, in this widget. Empty until the chart has been drawn.
    QRectF sliceRect(std::size_t bar, std::size_t slice) const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    class View;

    void rebuild();

    std::function<std::vector<Bar>()> makeBars_;
    View* view_;
    bool stale_ = true;
};

} // namespace shufflescope
