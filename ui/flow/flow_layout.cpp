#include "ui/flow/flow_layout.h"

#include "engine/run/queries/runs.h"

#include <algorithm>
#include <cmath>

namespace shufflescope {
namespace {

constexpr double margin = 20;
constexpr double laneFooter = 3;
constexpr double laneGap = 6;
constexpr double laneChrome = FlowLayout::laneHeader + laneFooter + laneGap;
constexpr double leastPitch = 19;
constexpr double tightPitch = 23;
constexpr double roomyPitch = 31;
constexpr double barWidth = 8;
/// Added to the gap in which records cross from map tasks to reducers.
constexpr double crossing = 52;

double offsetOf(const ScrollOffsets& offsets, Track track) {
    const auto found = offsets.find(track);
    return found == offsets.end() ? 0 : found->second;
}

/// Rows spread out to fill the height while they are few, and scroll once they are many.
double pitchFor(double height, double rows) {
    const double fitting = height / std::max(rows, 1.0);
    return fitting < leastPitch ? tightPitch : std::min(fitting, roomyPitch);
}

/// The runs of neighbouring stages that share their lanes.
std::vector<std::span<const StageView>> sidesOf(const Run& run) {
    std::vector<std::span<const StageView>> sides;
    for (std::span rest = run.stages(); !rest.empty(); rest = rest.subspan(sides.back().size())) {
        const auto end = std::ranges::find_if(
            rest, [&](const StageView& stage) { return stage.laneKind != rest.front().laneKind; });
        sides.emplace_back(rest.begin(), end);
    }
    return sides;
}

std::size_t rowsOf(std::span<const StageView> side, std::size_t lane) {
    std::size_t most = 0;
    for (const StageView& stage : side)
        most = std::max(most, stage.lane(lane).size());
    return most;
}

/// None if the runs are too many to find at every paint.
std::vector<std::size_t> breaksOf(const Run& run, const StageView& stage, std::size_t lane) {
    constexpr std::size_t mostNamed = 32;
    std::vector<std::size_t> breaks;
    if (stage.laneKind != LaneKind::MapTask)
        return breaks;
    const Range rows = stage.lane(lane);
    for (std::size_t row = rows.begin;
         row < rows.end && (row = runAround(run, stage.kind, row).end) < rows.end;) {
        if (breaks.size() == mostNamed)
            return {};
        breaks.push_back(row);
    }
    return breaks;
}

/// The height of a lane's longest column, in rows.
double slotsOf(const Run& run, std::span<const StageView> side, std::size_t lane) {
    double most = 0;
    for (const StageView& stage : side)
        most = std::max(most, real(stage.lane(lane).size()) +
                                  FlowLayout::runHeading * real(breaksOf(run, stage, lane).size()));
    return most;
}

Track trackOf(std::span<const StageView> side, const StageView& stage, std::size_t lane) {
    return {std::ranges::find(side, stage.order, &StageView::order)->kind, lane};
}

} // namespace

std::vector<Stage> StageRange::in(const Run& run) const {
    std::vector<Stage> kinds;
    for (const StageView& stage : run.stages())
        if (contains(stage.kind) && !(reducersOnly && stage.laneKind == LaneKind::MapTask))
            kinds.push_back(stage.kind);
    // A job that has none of them, such as one without reducers, is shown whole.
    return kinds.empty() ? StageRange().in(run) : kinds;
}

double Pane::slotOf(std::size_t row) const {
    const auto above = static_cast<double>(std::ranges::upper_bound(breaks, row) - breaks.begin());
    return real(row - rows.begin) + FlowLayout::runHeading * above;
}

std::size_t Pane::rowAt(double y) const {
    const double slot = offset + (y - rect.top()) / pitch;
    return firstWhere(rows, [&](std::size_t row) { return slotOf(row) + 1 > slot; });
}

Range Pane::visibleRows() const {
    return {rowAt(rect.top()),
            firstWhere(rows, [&](std::size_t row) { return slotOf(row) >= offset + capacity(); })};
}

QRectF Pane::chip(std::size_t row) const {
    const double gap = pitch > 26 ? 6 : 4;
    const double top = std::clamp((slotOf(row) - offset) * pitch, -2 * pitch, rect.height() + pitch);
    return {rect.left(), rect.top() + top + gap / 2, rect.width(), pitch - gap};
}

QRectF ScrollBar::thumb() const {
    const double height = std::min(rect.height(), std::max(18.0, rect.height() * visible / total));
    return {rect.left(), rect.top() + (rect.height() - height) * offset / (total - visible), rect.width(),
            height};
}

double ScrollBar::offsetAt(double y) const {
    const double height = thumb().height();
    return std::clamp((y - rect.top() - height / 2) / std::max(1.0, rect.height() - height), 0.0, 1.0) *
           (total - visible);
}

FlowLayout::FlowLayout(const ShownRun& run, QSizeF size, const ScrollOffsets& offsets, StageRange stages)
    : size_(size), stages_(stages.in(run)) {
    placeColumns(run);
    for (const std::span<const StageView> side : sidesOf(run)) {
        if (side.back().kind == Stage::Map)
            placeBare(side, offsets);
        else if (side.front().reached() &&
                 std::ranges::any_of(side, [this](const StageView& stage) { return shows(stage.kind); }))
            placeLanes(run, side, offsets);
    }
}

double FlowLayout::minimumWidth(const Run& run, StageRange stages) {
    double width = 0;
    for (const Stage stage : stages.in(run))
        width += traitsOf(stage).look() == Look::Tokens ? 90 : 150;
    return width;
}

std::optional<double> FlowLayout::heightForTasks(const Run& run) {
    constexpr std::size_t mostTasks = 8;
    if (!run.has(Stage::Copy) || run.mapTasks() > mostTasks)
        return std::nullopt;
    const std::span<const StageView> tasks = sidesOf(run).front();
    double height = headerHeight + 1;
    for (std::size_t task = 0; task < run.mapTasks(); ++task)
        height += laneChrome + leastPitch * slotsOf(run, tasks, task);
    return height;
}

double FlowLayout::fillingZoom(const ShownRun& run, QSizeF size, StageRange stages) {
    const std::size_t rows =
        run.stage(Stage::Partition).reached() ? std::max(run.input().count(), run.records().size) : 12;
    const double height = std::min(
        560.0, headerHeight + laneChrome * real(std::max(run.reducers(), run.mapTasks())) + 21 * real(rows));
    const double width = minimumWidth(run, stages) * (run.typicalRecordLength > 9 ? 1.47 : 1.28) + 2 * margin;
    return std::min({size.width() / width, size.height() / height, 3.0});
}

void FlowLayout::placeColumns(const ShownRun& run) {
    const double count = real(stages_.size());
    // Long records take room from the gaps that the links cross. So does a flow with little width to a stage.
    const bool wide = run.typicalRecordLength > 13;
    const bool crosses = stages_.front() < Stage::Copy && std::ranges::count(stages_, Stage::Copy) > 0;
    const bool cramped = size_.width() < 180 * count && (crosses || stages_.size() < run.stages().size());
    const auto weightOf = [&](Stage stage) {
        const ColumnWidths widths = traitsOf(stage).widths();
        // With no crossing for its rule to reach over, Copy needs the room itself.
        if (stage == Stage::Copy && !crosses)
            return widths.usual + crossing;
        if (wide)
            return widths.wide;
        // Beside the map tasks' other columns, Partition needs the room for its rule.
        return cramped && !(crosses && stage == Stage::Partition) ? widths.cramped : widths.usual;
    };
    const double widestGap = wide ? 30 : 62;
    const double gap =
        cramped && !crosses ? 15 : std::clamp((size_.width() * 6 / count - 760) / 10, 22.0, widestGap);
    double total = 0;
    for (const Stage stage : stages_)
        total += weightOf(stage);
    const double unit = (size_.width() - 2 * margin - (count - 1) * gap - (crosses ? crossing : 0)) / total;
    double left = margin;
    for (const Stage stage : stages_) {
        left += crosses && stage == Stage::Copy ? crossing : 0;
        columns_[stage] = QRectF(std::round(left), headerHeight, std::round(weightOf(stage) * unit),
                                 std::max(60.0, size_.height() - headerHeight - 6));
        left += weightOf(stage) * unit + gap;
    }
}

const QRectF& FlowLayout::column(Stage stage) const {
    const auto found = columns_.lower_bound(stage);
    return found == columns_.end() ? columns_.rbegin()->second : found->second;
}

QRectF FlowLayout::ruleBox(Stage stage) const {
    const QRectF box(column(stage).left(), 37, column(stage).width(), 28);
    return stage == Stage::Copy && stages_.front() != stage ? box.adjusted(-crossing - 8, 0, 0, 0) : box;
}

/// The only map task. Its box goes on around the columns that stand level with the reducers.
void FlowLayout::placeBare(std::span<const StageView> side, const ScrollOffsets& offsets) {
    if (stages_.front() < Stage::Group && side.front().reached())
        lanes_.push_back({LaneKind::MapTask, 0,
                          column(Stage::Input).united(column(Stage::Sort)).adjusted(-14, -4, 14, 4),
                          rowsOf(side, 0), false});
    for (const StageView& stage : side) {
        const QRectF rect = column(stage.kind).adjusted(0, laneHeader, 0, -laneFooter);
        addPane({stage.kind,
                 {stage.kind, 0},
                 Track::lanesFrom(side.front().kind),
                 rect,
                 stage.lane(0),
                 pitchFor(rect.height(), real(rowsOf(side, 0)))},
                offsets);
    }
}

void FlowLayout::placeLanes(const Run& run, std::span<const StageView> side, const ScrollOffsets& offsets) {
    const Track lanes = Track::lanesFrom(side.front().kind);
    const double rightRoom = side.front().laneKind == LaneKind::MapTask ? 13 : 8;
    const QRectF area = column(side.front().kind)
                            .united(column(std::min(side.back().kind, stages_.back())))
                            .adjusted(-12, 0, rightRoom, 0);
    const double height = area.height() + laneGap;
    const std::size_t laneCount = side.front().lanes();
    std::map<std::size_t, double> knownSlots;
    const auto slots = [&](std::size_t lane) {
        const auto [known, added] = knownSlots.try_emplace(lane);
        return added ? known->second = slotsOf(run, side, lane) : known->second;
    };
    const double room = height - real(laneCount) * laneChrome;
    double allSlots = 0;
    for (std::size_t lane = 0; lane < laneCount && room > 0; ++lane)
        allSlots += slots(lane);
    const double pitch = pitchFor(room, allSlots);
    const auto need = [&](std::size_t lane, double mostRows) {
        return laneChrome + std::min(slots(lane), mostRows) * pitch;
    };
    // As many lanes are shown as leave a few rows to each.
    const auto fitting = [&](std::size_t from, int direction) {
        std::size_t count = 0;
        for (double used = 0; from < laneCount && (used += need(from, 3)) <= height + 0.01; from += direction)
            ++count;
        return std::max<std::size_t>(count, 1);
    };
    const std::size_t lastFirst = laneCount - fitting(laneCount - 1, -1);
    const auto first =
        static_cast<std::size_t>(std::clamp(std::round(offsetOf(offsets, lanes)), 0.0, real(lastFirst)));
    const Range shown{first, first + fitting(first, 1)};
    if (lastFirst > 0)
        scrollBars_.push_back({lanes,
                               side.front().kind,
                               {area.right() + 2, area.top(), barWidth, area.height()},
                               real(laneCount),
                               real(laneCount - lastFirst),
                               real(first)});

    // The long lanes share what the short ones leave. The search is over sixteenths of a row.
    const double mostRows = real(firstWhere({17, 16'000},
                                            [&](std::size_t sixteenths) {
                                                double used = 0;
                                                for (std::size_t lane = shown.begin; lane < shown.end; ++lane)
                                                    used += need(lane, real(sixteenths) / 16);
                                                return used > height + 0.01;
                                            }) -
                                 1) /
                            16;
    double top = area.top();
    for (std::size_t lane = shown.begin; lane < shown.end; ++lane) {
        const QRectF rect(area.left(), top, area.width(), need(lane, mostRows) - laneGap);
        const double rowsHeight = rect.height() - laneHeader - laneFooter;
        addLane({side.front().laneKind, lane, rect, rowsOf(side, lane),
                 slots(lane) > std::ceil(rowsHeight / pitch)},
                side.front().kind);
        for (const StageView& stage : side)
            addPane({stage.kind,
                     trackOf(side, stage, lane),
                     lanes,
                     {column(stage.kind).left(), top + laneHeader, column(stage.kind).width(), rowsHeight},
                     stage.lane(lane),
                     pitch,
                     0,
                     breaksOf(run, stage, lane)},
                    offsets);
        top = rect.bottom() + laneGap;
    }
}

/// A reducer starts after the sort. What stands level with it before that is the map task's.
void FlowLayout::addLane(Lane lane, Stage first) {
    if (first == Stage::Partition && stages_.front() < Stage::Group) {
        const QRectF run(QPointF(lane.rect.left() + 4, lane.rect.top()),
                         QPointF(column(Stage::Sort).right() + 8, lane.rect.bottom()));
        const bool showsReducer = stages_.back() >= Stage::Group;
        levelRuns_.push_back({PartitionId(lane.index), run, lane.rows, lane.scrolls});
        if (!showsReducer)
            return;
        lane.rect.setLeft(std::max(column(Stage::Group).left() - 12, run.right() + 4));
    }
    lanes_.push_back(lane);
}

void FlowLayout::addPane(Pane pane, const ScrollOffsets& offsets) {
    if (!shows(pane.stage))
        return;
    const double hidden = pane.slotOf(pane.rows.end) - pane.capacity();
    if (hidden > 0.01) {
        pane.offset = std::clamp(offsetOf(offsets, pane.track), 0.0, hidden);
        // Reduce lines up with Group, and leaves its side to the lanes' bar.
        if (traitsOf(pane.stage).look() != Look::Calls || stages_.front() == pane.stage)
            scrollBars_.push_back({pane.track,
                                   pane.stage,
                                   {pane.rect.right() + 3, pane.rect.top(), barWidth, pane.rect.height()},
                                   pane.slotOf(pane.rows.end),
                                   pane.capacity(),
                                   pane.offset});
    }
    panes_.push_back(std::move(pane));
}

const Pane* FlowLayout::pane(Stage stage, std::size_t lane) const {
    const auto found = std::ranges::find_if(
        panes_, [&](const Pane& pane) { return pane.stage == stage && pane.track.lane == lane; });
    return found == panes_.end() ? nullptr : &*found;
}

const Pane* FlowLayout::paneHolding(Stage stage, std::size_t position) const {
    const auto found = std::ranges::find_if(
        panes_, [&](const Pane& pane) { return pane.stage == stage && pane.rows.contains(position); });
    return found == panes_.end() ? nullptr : &*found;
}

const Pane* FlowLayout::paneAt(QPointF point) const {
    const auto found = std::ranges::find_if(
        panes_, [&](const Pane& pane) { return pane.rect.adjusted(-10, 0, 10, 0).contains(point); });
    return found == panes_.end() ? nullptr : &*found;
}

void scrollToShow(const ShownRun& run, QSizeF size, const Selection& selection, ScrollOffsets& offsets,
                  StageRange stages) {
    const FlowLayout before(run, size, offsets, stages);
    for (const std::span<const StageView> side : sidesOf(run)) {
        const StageView& first = side.front();
        const std::optional<Position> position = run.positionIn(first.kind, selection);
        const auto showsLane = [&](const StageView& stage) {
            return before.pane(stage.kind, first.laneAt(*position)) != nullptr;
        };
        if (position && std::ranges::none_of(side, showsLane))
            offsets[Track::lanesFrom(first.kind)] = real(first.laneAt(*position));
    }
    const FlowLayout layout(run, size, offsets, stages);
    for (const Stage stage : layout.stages()) {
        const std::optional<Position> position = run.positionIn(stage, selection);
        const Pane* pane = position ? layout.paneHolding(stage, *position) : nullptr;
        if (!pane)
            continue;
        const double row = pane->slotOf(*position);
        const double nearest = std::min(row, std::max(pane->offset, row + 1 - pane->capacity()));
        // A jump lands in the middle, where the record's neighbours show too.
        offsets[pane->track] =
            std::abs(nearest - pane->offset) > 2 ? std::ceil(row - (pane->capacity() - 1) / 2) : nearest;
    }
}

} // namespace shufflescope
