#include "ui/flow/scene.h"

namespace shufflescope {

std::optional<Selection> Scene::focus() const {
    // The finished job is shown as a whole, with no record singled out.
    return selection || blank || !marked.empty() || (step == run.timeline().last() && phase >= 1)
               ? selection
               : run.subjectOf(step);
}

std::vector<Selection> Scene::lit() const {
    std::vector<Selection> records;
    // Marks can be ahead of the run for a moment, or left from the one before.
    for (const RecordId record : marked)
        if (record < run.recordCount())
            records.push_back(run.selectionOf(record));
    if (const std::optional<Selection> focused = focus())
        records.push_back(*focused);
    return records;
}

bool Scene::lights(std::span<const Selection> lit, const Selection& occupant) const {
    return std::ranges::any_of(lit, [&](const Selection& one) {
        return one.record && occupant.record ? run.areRelated(*one.record, *occupant.record) : one == occupant;
    });
}

std::optional<Selection> Scene::litIn(std::span<const Selection> lit, RowId row) const {
    if (const auto own = std::ranges::find(lit, row, &Selection::row); own != lit.end())
        return *own;
    // A line of very many records is judged by its first ones, so that painting stays quick.
    constexpr std::size_t mostJudged = 100;
    const Range emitted = run.has(Stage::Combine) ? run.records().recordsOf(row) : Range();
    for (std::size_t record = emitted.begin; record < std::min(emitted.end, emitted.begin + mostJudged);
         ++record)
        if (const Selection emission{row, RecordId(record)}; lights(lit, emission))
            return emission;
    return std::nullopt;
}

bool Scene::hasArrived(Stage stage, std::size_t row) const {
    const std::optional<std::size_t> arrival = traitsOf(stage).arrivalOf(run, Position(row));
    return stage == Stage::Input || (arrival && *arrival < taken(stage));
}

bool Scene::isArriving(Stage stage, std::size_t row) const {
    const Step now = run.timeline().at(step);
    return phase < 1 && now.stage == stage && traitsOf(stage).stepOf(run, Position(row)) == now.index;
}

QString Scene::ruleText(Stage stage) const {
    return rules && rules->contains(stage) ? rules->at(stage) : run.stage(stage).rule.text;
}

std::span<const KeySpan> Scene::keySpansOf(RowId row) const {
    for (const KeySpans* known : {&run.keySpans, keySpans})
        if (known && known->contains(row))
            return known->at(row);
    return {};
}

QColor Scene::colourOf(const Selection& occupant) const {
    return occupant.record ? theme.key(run.colourOf(*occupant.record)) : theme.muted;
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
