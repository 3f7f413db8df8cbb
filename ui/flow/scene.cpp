#include "ui/flow/scene.h"

namespace shufflescope {

std::optional<Selection> Scene::focus() const {
    // The finished job is shown as a whole, with no record singled out.
    return selection || blank || !marked.empty() || (step == run.timeline.last() && phase >= 1)
               ? selection
               : Selection::ofStep(run, step);
}

std::vector<Selection> Scene::lit() const {
    std::vector<Selection> records;
    // Marks can be ahead of the run for a moment, or left from the one before.
    for (const RecordId record : marked)
        if (run.trace.records && record < run.trace.records->size)
            records.push_back(Selection::ofRecord(run.trace, record));
    if (const std::optional<Selection> focused = focus())
        records.push_back(*focused);
    return records;
}

bool Scene::hasArrived(Stage stage, std::size_t row, const Selection& occupant) const {
    switch (stage) {
    case Stage::Input: return true;
    case Stage::Map: return occupant.row < taken(stage);
    case Stage::Partition: return *occupant.record < taken(stage);
    case Stage::Reduce:
        return run.trace.reduction &&
               stepsTakenBy(run.trace, run.trace.groups->callAt(Position(row)), taken(stage)) > 0;
    default: return row < taken(stage);
    }
}

QColor Scene::colourOf(const Selection& occupant) const {
    return occupant.record ? theme.key(run.colours.of(*occupant.record)) : theme.muted;
}

QRectF Scene::chip(const Pane& pane, std::size_t row, const Selection& occupant) const {
    QRectF rect = pane.chip(row);
    if (!before || settled >= 1 || !occupant.record)
        return rect;
    if (const auto was = before->find({pane.stage, *occupant.record}); was != before->end())
        rect.moveTop(was->second + (rect.top() - was->second) * settled);
    return rect;
}

} // namespace shufflescope
