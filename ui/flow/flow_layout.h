#pragma once

#include "ui/session/shown_run.h"

#include <QRectF>

#include <algorithm>
#include <map>

namespace shufflescope {

/// A count as a length.
inline double real(std::size_t number) {
    return static_cast<double>(number);
}

/// The neighbouring stages that a flow shows.
struct StageRange {
    Stage first = Stage::Input;
    Stage last = Stage::Reduce;
    bool reducersOnly = false; ///< Leaves out the lanes of map tasks, if there are any others.

    bool contains(Stage stage) const { return first <= stage && stage <= last; }
    /// Those that the run has.
    std::vector<Stage> in(const Run& run) const;
};

/// Something that scrolls: the rows of a column within a lane, or the lanes themselves.
struct Track {
    /// The lanes that start at this stage.
    static Track lanesFrom(Stage stage) { return {stage, std::numeric_limits<std::size_t>::max()}; }

    Stage stage; ///< Columns that line up row by row share the track of the first.
    std::size_t lane;

    bool isLanes() const { return *this == lanesFrom(stage); }
    auto operator<=>(const Track&) const = default;
};

/// The first row that each track shows.
using ScrollOffsets = std::map<Track, double>;

/// The part of one column that lies in one lane. Its rows are the stage's positions.
struct Pane {
    Stage stage;
    Track track;
    Track lanes; ///< What scrolls the lane itself.
    QRectF rect;
    Range rows;
    double pitch = 0;
    double offset = 0;
    std::vector<std::size_t>
        breaks; ///< The rows that start another run, and have room above them for its name.

    double capacity() const { return rect.height() / pitch; }
    /// How far down a row is, in rows, with the room for the names of runs.
    double slotOf(std::size_t row) const;
    /// The row at a height, or the end of the rows.
    std::size_t rowAt(double y) const;
    Range visibleRows() const;
    /// The chip of a row, wherever it is. Far rows come back just beyond the pane, so painting never overflows.
    QRectF chip(std::size_t row) const;
};

struct Lane {
    LaneKind kind;
    std::size_t index;
    QRectF rect;
    std::size_t rows; ///< Of its longest column.
    bool scrolls;
};

/// With one map task, what it partitions and sorts for a reducer. It stands level with that reducer's lane.
struct LevelRun {
    PartitionId reducer;
    QRectF rect;
    std::size_t rows;
    bool scrolls;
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
    /// The room for the name of a run, in rows.
    static constexpr double runHeading = 0.65;

    FlowLayout(const ShownRun& run, QSizeF size, const ScrollOffsets& offsets, StageRange stages = {});

    static double minimumWidth(const Run& run, StageRange stages);
    /// The least height at which no map task's lane scrolls. Nothing where the tasks have no lanes, or are
    /// many.
    static std::optional<double> heightForTasks(const Run& run);
    /// The largest zoom at which the run's records, or a screenful of them, still fit in `size`.
    static double fillingZoom(const ShownRun& run, QSizeF size, StageRange stages);

    QSizeF size() const { return size_; }
    /// The stages that are shown.
    const std::vector<Stage>& stages() const { return stages_; }
    bool shows(Stage stage) const { return columns_.contains(stage); }
    /// A stage that is not shown has the column of the nearest one that is.
    const QRectF& column(Stage stage) const;
    QRectF ruleBox(Stage stage) const;
    const std::vector<Lane>& lanes() const { return lanes_; }
    const std::vector<LevelRun>& levelRuns() const { return levelRuns_; }
    const std::vector<Pane>& panes() const { return panes_; }
    const std::vector<ScrollBar>& scrollBars() const { return scrollBars_; }

    /// Null if the stage or the lane is out of view.
    const Pane* pane(Stage stage, std::size_t lane) const;
    const Pane* paneHolding(Stage stage, std::size_t position) const;
    const Pane* paneAt(QPointF point) const;

private:
    void placeColumns(const ShownRun& run);
    void placeBare(std::span<const StageView> side, const ScrollOffsets& offsets);
    void placeLanes(const Run& run, std::span<const StageView> side, const ScrollOffsets& offsets);
    void addLane(Lane lane, Stage first);
    void addPane(Pane pane, const ScrollOffsets& offsets);

    QSizeF size_;
    std::vector<Stage> stages_;
    std::map<Stage, QRectF> columns_;
    std::vector<Lane> lanes_;
    std::vector<LevelRun> levelRuns_;
    std::vector<Pane> panes_;
    std::vector<ScrollBar> scrollBars_;
};

/// Scrolls as little as brings the selection into view in every column.
void scrollToShow(const ShownRun& run, QSizeF size, const Selection& selection, ScrollOffsets& offsets,
                  StageRange stages = {});

} // namespace shufflescope
