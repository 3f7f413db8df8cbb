#pragma once

#include "ui/session/run.h"

#include <QRectF>

#include <map>

namespace shufflescope {

/// Something that scrolls: the rows of a column within a lane, or the lanes themselves. Sort, Group and Reduce
/// line up row by row, so they share the Sort track.
struct Track {
    static Track lanes() { return {Stage::Reduce, 0}; }
    static Track of(Stage stage, std::size_t lane) {
        return {std::min(stage, Stage::Sort), stage < Stage::Partition ? 0 : lane};
    }

    Stage stage;
    std::size_t lane;

    auto operator<=>(const Track&) const = default;
};

/// The first row that each track shows.
using ScrollOffsets = std::map<Track, double>;

/// The part of one column that lies in one lane. Its rows are rows of input, records or positions.
struct Pane {
    Stage stage;
    PartitionId lane;
    QRectF rect;
    Range rows;
    double pitch = 0;
    double offset = 0;

    Track track() const { return Track::of(stage, lane); }
    double capacity() const { return rect.height() / pitch; }
    Range visibleRows() const;
    /// The chip of a row, wherever it is. Far rows come back just beyond the pane, so painting never overflows.
    QRectF chip(std::size_t row) const;
};

struct Lane {
    PartitionId reducer;
    QRectF rect;
};

struct ScrollBar {
    Track track;
    QRectF rect;
    double total;
    double visible;
    double offset;

    QRectF thumb() const;
    /// The offset that puts the thumb's middle at `y`.
    double offsetAt(double y) const;
};

/// Where everything in the flow is, for one size and scroll position. Its cost does not depend on the input's
/// size.
class FlowLayout {
public:
    static constexpr double headerHeight = 76;
    static constexpr double laneHeader = 23;
    static constexpr double minimumWidth = 900;

    FlowLayout(const Run& run, QSizeF size, const ScrollOffsets& offsets);

    QSizeF size() const { return size_; }
    const QRectF& column(Stage stage) const { return columns_[static_cast<std::size_t>(stage)]; }
    QRectF ruleBox(Stage stage) const;
    const std::vector<Lane>& lanes() const { return lanes_; }
    const std::vector<Pane>& panes() const { return panes_; }
    const std::vector<ScrollBar>& scrollBars() const { return scrollBars_; }

    /// Null if the lane is out of view.
    const Pane* pane(Stage stage, PartitionId lane) const;
    const Pane* paneAt(QPointF point) const;

private:
    void placeColumns(const Run& run);
    void placeLanes(const Partitions& partitions, const ScrollOffsets& offsets);
    void addPane(Pane pane, const ScrollOffsets& offsets);

    QSizeF size_;
    std::array<QRectF, allStages.size()> columns_;
    std::vector<Lane> lanes_;
    std::vector<Pane> panes_;
    std::vector<ScrollBar> scrollBars_;
};

/// Where a record or a row stands in a column.
struct Spot {
    PartitionId lane;
    std::size_t row;
};

/// Nothing if the job failed before the selection got there.
std::optional<Spot> spotOf(const Run& run, Stage stage, const Selection& selection);

/// What stands in a row of a column. Nothing if the job failed before that stage.
std::optional<Selection> occupantOf(const Run& run, Stage stage, std::size_t row);

/// Scrolls as little as brings the selection into view in every column.
void scrollToShow(const Run& run, QSizeF size, const Selection& selection, ScrollOffsets& offsets);

} // namespace shufflescope
