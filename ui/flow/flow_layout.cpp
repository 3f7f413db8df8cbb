#include "ui/flow/flow_layout.h"

#include <algorithm>
#include <cmath>

namespace shufflescope {
namespace {

constexpr double margin = 20;
constexpr double laneFooter = 3;
constexpr double laneGap = 6;
constexpr double laneChrome = FlowLayout::laneHeader + laneFooter + laneGap;
constexpr double tightPitch = 23;
constexpr double roomyPitch = 31;
constexpr double barWidth = 8;

double real(std::size_t number) {
    return static_cast<double>(number);
}

double offsetOf(const ScrollOffsets& offsets, Track track) {
    const auto found = offsets.find(track);
    return found == offsets.end() ? 0 : found->second;
}

/// Rows spread out to fill the height while they are few, and scroll once they are many.
double pitchFor(double height, std::size_t rows) {
    const double fitting = height / real(std::max<std::size_t>(rows, 1));
    return fitting < 19 ? tightPitch : std::min(fitting, roomyPitch);
}

} // namespace

Range Pane::visibleRows() const {
    return {rows.begin + static_cast<std::size_t>(offset),
            std::min(rows.end, rows.begin + static_cast<std::size_t>(std::ceil(offset + capacity())))};
}

QRectF Pane::chip(std::size_t row) const {
    const double gap = pitch > 26 ? 6 : 4;
    const double top = std::clamp((real(row - rows.begin) - offset) * pitch, -2 * pitch, rect.height() + pitch);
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
    : size_(size), stages_(stages) {
    placeColumns(run);
    const Trace& trace = run.trace;
    const std::size_t rows = trace.table ? trace.table->rowCount() : 0;
    const std::size_t records = trace.records ? trace.records->size : 0;
    for (const auto& [stage, count] : {std::pair(Stage::Input, rows), std::pair(Stage::Map, records)}) {
        const QRectF rect = column(stage).adjusted(0, laneHeader, 0, -laneFooter);
        addPane({stage, PartitionId(0), rect, {0, count}, pitchFor(rect.height(), std::max(rows, records))},
                offsets);
    }
    if (trace.partitions && stages.last >= Stage::Partition)
        placeLanes(*trace.partitions, offsets);
}

double FlowLayout::minimumWidth(StageRange stages) {
    return 150 * real(stages.list().size());
}

double FlowLayout::fillingZoom(const ShownRun& run, QSizeF size, StageRange stages) {
    const Trace& trace = run.trace;
    const std::size_t rows = trace.partitions ? std::max(trace.table->rowCount(), trace.records->size) : 12;
    const std::size_t lanes = trace.partitions ? trace.partitions->reducers() : 1;
    const double height = std::min(560.0, headerHeight + laneChrome * real(lanes) + 21 * real(rows));
    const double width = minimumWidth(stages) * (run.typicalRecordLength > 9 ? 1.47 : 1.28) + 2 * margin;
    return std::min({size.width() / width, size.height() / height, 3.0});
}

void FlowLayout::placeColumns(const ShownRun& run) {
    const double count = real(stages_.list().size());
    // Long records take room from the gaps that the links cross. So does a flow with little width to a stage.
    const bool wide = run.typicalRecordLength > 13;
    const bool cramped = size_.width() < 180 * count && stages_.list().size() < allStages.size();
    const std::array<double, allStages.size()> weights =
        wide      ? std::array{200.0, 175.0, 175.0, 175.0, 225.0, 250.0}
        : cramped ? std::array{160.0, 125.0, 106.0, 124.0, 166.0, 200.0}
                  : std::array{172.0, 134.0, 140.0, 134.0, 178.0, 256.0};
    const double gap =
        cramped ? 15 : std::clamp((size_.width() * 6 / count - 760) / 10, 22.0, wide ? 30.0 : 62.0);
    double total = 0;
    for (const Stage stage : stages_.list())
        total += weights[static_cast<std::size_t>(stage)];
    const double unit = (size_.width() - 2 * margin - (count - 1) * gap) / total;
    double left = margin;
    for (const Stage stage : stages_.list()) {
        const auto i = static_cast<std::size_t>(stage);
        columns_[i] = QRectF(std::round(left), headerHeight, std::round(weights[i] * unit),
                             std::max(60.0, size_.height() - headerHeight - 6));
        left += weights[i] * unit + gap;
    }
}

QRectF FlowLayout::ruleBox(Stage stage) const {
    return {column(stage).left(), 37, column(stage).width(), 28};
}

void FlowLayout::placeLanes(const Partitions& partitions, const ScrollOffsets& offsets) {
    const QRectF area = column(Stage::Partition).united(column(Stage::Reduce)).adjusted(-12, 0, 8, 0);
    const double height = area.height() + laneGap;
    const std::size_t reducers = partitions.reducers();
    const double pitch = pitchFor(height - real(reducers) * laneChrome, partitions.assigned);
    const auto need = [&](std::size_t lane, double mostRows) {
        return laneChrome + std::min(real(partitions.lane(PartitionId(lane)).size()), mostRows) * pitch;
    };
    // As many lanes are shown as leave a few rows to each.
    const auto fitting = [&](std::size_t from, int direction) {
        std::size_t count = 0;
        for (double used = 0; from < reducers && (used += need(from, 3)) <= height + 0.01; from += direction)
            ++count;
        return std::max<std::size_t>(count, 1);
    };
    const std::size_t lastFirst = reducers - fitting(reducers - 1, -1);
    const auto first = static_cast<std::size_t>(
        std::clamp(std::round(offsetOf(offsets, Track::lanes())), 0.0, real(lastFirst)));
    const Range shown{first, first + fitting(first, 1)};
    if (lastFirst > 0)
        scrollBars_.push_back({Track::lanes(),
                               Stage::Partition,
                               {area.right() + 2, area.top(), barWidth, area.height()},
                               real(reducers),
                               real(reducers - lastFirst),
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
        lanes_.push_back({PartitionId(lane), rect});
        for (const Stage stage : {Stage::Partition, Stage::Sort, Stage::Group, Stage::Reduce})
            addPane({stage,
                     PartitionId(lane),
                     {column(stage).left(), top + laneHeader, column(stage).width(),
                      rect.height() - laneHeader - laneFooter},
                     partitions.lane(PartitionId(lane)),
                     pitch},
                    offsets);
        top = rect.bottom() + laneGap;
    }
}

void FlowLayout::addPane(Pane pane, const ScrollOffsets& offsets) {
    if (!stages_.contains(pane.stage))
        return;
    const double hidden = real(pane.rows.size()) - pane.capacity();
    if (hidden > 0.01) {
        pane.offset = std::clamp(offsetOf(offsets, pane.track()), 0.0, hidden);
        // Reduce lines up with Group, and leaves its side to the lanes' bar.
        if (pane.stage < Stage::Reduce || stages_.first == Stage::Reduce)
            scrollBars_.push_back({pane.track(),
                                   pane.stage,
                                   {pane.rect.right() + 3, pane.rect.top(), barWidth, pane.rect.height()},
                                   real(pane.rows.size()),
                                   pane.capacity(),
                                   pane.offset});
    }
    panes_.push_back(pane);
}

const Pane* FlowLayout::pane(Stage stage, PartitionId lane) const {
    const auto found = std::ranges::find_if(
        panes_, [&](const Pane& pane) { return pane.stage == stage && pane.lane == lane; });
    return found == panes_.end() ? nullptr : &*found;
}

const Pane* FlowLayout::paneAt(QPointF point) const {
    const auto found = std::ranges::find_if(
        panes_, [&](const Pane& pane) { return pane.rect.adjusted(-10, 0, 10, 0).contains(point); });
    return found == panes_.end() ? nullptr : &*found;
}

std::optional<Spot> spotOf(const ShownRun& run, Stage stage, const Selection& selection) {
    if (stage == Stage::Input)
        return Spot{PartitionId(0), selection.row};
    if (!selection.record)
        return std::nullopt;
    const RecordId record = *selection.record;
    const Trace& trace = run.trace;
    if (stage == Stage::Map)
        return Spot{PartitionId(0), record};
    if (stage == Stage::Partition && trace.partitions && record < trace.partitions->assigned)
        return Spot{trace.partitions->of(record), run.lineage.arrivalOf(record)};
    if (stage > Stage::Partition && !run.timeline.span(Stage::Sort).empty())
        return Spot{trace.partitions->of(record), run.lineage.sortedPositionOf(record)};
    return std::nullopt;
}

std::optional<Selection> occupantOf(const ShownRun& run, Stage stage, std::size_t row) {
    if (stage == Stage::Input)
        return Selection::ofRow(run.trace, RowId(row));
    if (stage <= Stage::Partition)
        return Selection::ofRecord(run.trace,
                                   stage == Stage::Map ? RecordId(row) : run.lineage.arrivedAt(Position(row)));
    if (run.timeline.span(Stage::Sort).empty())
        return std::nullopt;
    return Selection::ofRecord(run.trace, run.trace.recordAt(Position(row)));
}

void scrollToShow(const ShownRun& run, QSizeF size, const Selection& selection, ScrollOffsets& offsets,
                  StageRange stages) {
    if (const auto spot = spotOf(run, Stage::Partition, selection);
        spot && !FlowLayout(run, size, offsets, stages).pane(stages.firstInLanes(), spot->lane))
        offsets[Track::lanes()] = real(spot->lane);
    const FlowLayout layout(run, size, offsets, stages);
    for (const Stage stage : stages.list()) {
        const std::optional<Spot> spot = spotOf(run, stage, selection);
        const Pane* pane = spot ? layout.pane(stage, spot->lane) : nullptr;
        if (!pane)
            continue;
        const double row = real(spot->row - pane->rows.begin);
        const double nearest = std::min(row, std::max(pane->offset, row + 1 - pane->capacity()));
        // A jump lands in the middle, where the record's neighbours show too.
        offsets[pane->track()] =
            std::abs(nearest - pane->offset) > 2 ? std::ceil(row - (pane->capacity() - 1) / 2) : nearest;
    }
}

} // namespace shufflescope
