#pragma once

#include "ui/session/shown_run.h"

#include <QRectF>

#include <algorithm>
#include <map>

namespace shufflescope {

/// The neighbouring stages that a flow shows.
struct StageRange {
    Stage first = Stage::Input;
    Stage last = Stage::Reduce;

    bool contains(Stage stage) const { return first <= stage && stage <= last; }
    std::span<const Stage> list() const {
        return std::span(allStages)
            .first(static_cast<std::size_t>(last) + 1)
            .subspan(static_cast<std::size_t>(first));
    }
    /// The first of them that is drawn in the reducers' lanes.
    Stage firstInLanes() const { return std::max(first, Stage::Partition); }
};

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
    Stage stage; ///< The column that it stands beside.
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

    FlowLayout(const ShownRun& run, QSizeF size, const ScrollOffsets& offsets, StageRange stages = {});

    static double minimumWidth(StageRange stages);
    /// The largest zoom at which the run's records, or a screenful of them, still fit in `size`.
    static double fillingZoom(const ShownRun& run, QSizeF size, StageRange stages);

    QSizeF size() const { return size_; }
    StageRange stages() const { return stages_; }
    /// A stage that is not shown has the column of the nearest one that is.
    const QRectF& column(Stage stage) const {
        return columns_[static_cast<std::size_t>(std::clamp(stage, stages_.first, stages_.last))];
    }
    QRectF ruleBox(Stage stage) const;
    const std::vector<Lane>& lanes() const { return lanes_; }
    const std::vector<Pane>& panes() const { return panes_; }
    const std::vector<ScrollBar>& scrollBars() const { return scrollBars_; }

    /// Null if the stage or the lane is out of view.
    const Pane* pane(Stage stage, PartitionId lane) const;
    const Pane* paneAt(QPointF point) const;

private:
    void placeColumns(const ShownRun& run);
    void placeLanes(const Partitions& partitions, const ScrollOffsets& offsets);
    void addPane(Pane pane, const ScrollOffsets& offsets);

    QSizeF size_;
    StageRange stages_;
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
std::optional<Spot> spotOf(const ShownRun& run, Stage stage, const Selection& selection);

/// What stands in a row of a column. Nothing if the job failed before that stage.
std::optional<Selection> occupantOf(const ShownRun& run, Stage stage, std::size_t row);

/// Scrolls as little as brings the selection into view in every column.
void scrollToShow(const ShownRun& run, QSizeF size, const Selection& selection, ScrollOffsets& offsets,
                  StageRange stages = {});

} // namespace shufflescope
