#include "ui/flow/overview.h"

#include "ui/flow/draw.h"

namespace shufflescope {
namespace {

constexpr double bandHeight = 2;
constexpr double shadeWidth = 3;

/// Which reducer or group a row belongs to, as far as the step has shown it.
std::optional<std::size_t> ownerOf(const Scene& scene, Stage stage, std::size_t row,
                                   const Selection& occupant) {
    const Run& run = scene.run;
    if (traitsOf(stage).look() >= Look::Groups)
        return run.calls().callAt(Position(row));
    if (stage < Stage::Partition && occupant.record && *occupant.record < scene.taken(Stage::Partition) &&
        run.reducers() > 1)
        return run.reducerOf(*occupant.record);
    return std::nullopt;
}

void paintRows(QPainter& painter, const Scene& scene, const ScrollBar& bar) {
    const Pane& pane = *scene.layout.pane(bar.stage, bar.track.lane);
    const std::size_t bands =
        std::min(pane.rows.size(), static_cast<std::size_t>(bar.rect.height() / bandHeight));
    std::optional<std::size_t> previous;
    bool dark = false;
    for (std::size_t band = 0; band < bands; ++band) {
        const std::size_t row = pane.rows.begin + band * pane.rows.size() / bands;
        if (!scene.hasArrived(bar.stage, row))
            continue;
        const Selection occupant = scene.run.occupantOf(bar.stage, row);
        const double height = bar.rect.height() / static_cast<double>(bands);
        QRectF rect(bar.rect.left(), bar.rect.top() + height * static_cast<double>(band), bar.rect.width(),
                    height);
        painter.fillRect(rect, scene.theme.tint(scene.colourOf(occupant), 0.6));
        if (const std::optional<std::size_t> owner = ownerOf(scene, bar.stage, row, occupant)) {
            // Neighbouring groups alternate, and so do even and odd reducers.
            if (traitsOf(bar.stage).look() < Look::Groups)
                dark = *owner % 2 == 0;
            else if (std::exchange(previous, owner) != owner)
                dark = !dark;
            rect.setLeft(rect.right() - shadeWidth);
            painter.fillRect(rect, dark ? scene.theme.muted : scene.theme.background);
        }
    }
}

/// Each band is as wide as its fullest lane, so that skew shows.
void paintLoads(QPainter& painter, const Scene& scene, const ScrollBar& bar) {
    const StageView& stage = scene.run.stage(bar.stage);
    const std::size_t bands = std::min(stage.lanes(), static_cast<std::size_t>(bar.rect.height() / bandHeight));
    std::vector<double> loads(bands);
    for (std::size_t lane = 0; lane < stage.lanes(); ++lane) {
        double& load = loads[lane * bands / stage.lanes()];
        load = std::max(load, static_cast<double>(stage.lane(lane).size()));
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
    if (bar.track.isLanes())
        paintLoads(painter, scene, bar);
    else
        paintRows(painter, scene, bar);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, bar.thumb().adjusted(-1, 0, 1, 0), Qt::NoBrush, QPen(scene.theme.text, 1.6), 2);
}

} // namespace shufflescope
