#include "ui/flow/overview.h"

#include "ui/flow/draw.h"

namespace shufflescope {
namespace {

constexpr double bandHeight = 2;
constexpr double shadeWidth = 3;

/// Which reducer or group a row belongs to, as far as the step has shown it.
std::optional<std::size_t> ownerOf(const Scene& scene, Stage stage, std::size_t row,
                                   const Selection& occupant) {
    const Trace& trace = scene.run.trace;
    if (stage >= Stage::Group)
        return trace.groups->callAt(Position(row));
    if (stage <= Stage::Map && occupant.record && *occupant.record < scene.taken(Stage::Partition) &&
        trace.partitions->reducers() > 1)
        return trace.partitions->of(*occupant.record);
    return std::nullopt;
}

void paintRows(QPainter& painter, const Scene& scene, const ScrollBar& bar) {
    const Pane& pane = *scene.layout.pane(bar.stage, PartitionId(bar.track.lane));
    const std::size_t bands =
        std::min(pane.rows.size(), static_cast<std::size_t>(bar.rect.height() / bandHeight));
    std::optional<std::size_t> previous;
    bool dark = false;
    for (std::size_t band = 0; band < bands; ++band) {
        const std::size_t row = pane.rows.begin + band * pane.rows.size() / bands;
        const std::optional<Selection> occupant = occupantOf(scene.run, bar.stage, row);
        if (!occupant || !scene.hasArrived(bar.stage, row, *occupant))
            continue;
        const double height = bar.rect.height() / static_cast<double>(bands);
        QRectF rect(bar.rect.left(), bar.rect.top() + height * static_cast<double>(band), bar.rect.width(),
                    height);
        painter.fillRect(rect, scene.theme.tint(scene.colourOf(*occupant), 0.6));
        if (const std::optional<std::size_t> owner = ownerOf(scene, bar.stage, row, *occupant)) {
            dark =
                bar.stage >= Stage::Group ? dark != (std::exchange(previous, owner) != owner) : *owner % 2 == 0;
            rect.setLeft(rect.right() - shadeWidth);
            painter.fillRect(rect, dark ? scene.theme.muted : scene.theme.background);
        }
    }
}

/// Each band is as wide as its fullest reducer, so that skew shows.
void paintLanes(QPainter& painter, const Scene& scene, const ScrollBar& bar) {
    const Partitions& partitions = *scene.run.trace.partitions;
    const std::size_t bands =
        std::min(partitions.reducers(), static_cast<std::size_t>(bar.rect.height() / bandHeight));
    std::vector<double> loads(bands);
    for (std::size_t lane = 0; lane < partitions.reducers(); ++lane) {
        double& load = loads[lane * bands / partitions.reducers()];
        load = std::max(load, static_cast<double>(partitions.lane(PartitionId(lane)).size()));
    }
    const double most = std::max(1.0, std::ranges::max(loads));
    const double height = bar.rect.height() / static_cast<double>(bands);
    for (std::size_t band = 0; band < bands; ++band)
        painter.fillRect(QRectF(bar.rect.left(), bar.rect.top() + height * static_cast<double>(band),
                                bar.rect.width() * loads[band] / most, height > 5 ? height - 1 : height),
                         scene.theme.tint(scene.theme.muted, 0.6));
}

} // namespace

void paintOverview(QPainter& painter, const Scene& scene, const ScrollBar& bar) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(bar.rect, scene.theme.tint(scene.theme.line, 0.5));
    if (bar.track == Track::lanes())
        paintLanes(painter, scene, bar);
    else
        paintRows(painter, scene, bar);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, bar.thumb().adjusted(-1, 0, 1, 0), Qt::NoBrush, QPen(scene.theme.text, 1.6), 2);
}

} // namespace shufflescope
