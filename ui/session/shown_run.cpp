#include "ui/session/shown_run.h"

#include "engine/input/warnings.h"
#include "ui/session/open_job.h"

#include <algorithm>

namespace shufflescope {
namespace {

bool isLess(const Value& a, const Value& b) {
    return compareValues(a, b) < 0;
}

std::size_t typicalLength(const Records& records) {
    const std::size_t sample = std::min<std::size_t>(records.size, 30);
    std::size_t total = 0;
    for (const auto* fields : {&records.key, &records.value})
        for (const Field& field : *fields)
            for (std::size_t record = 0; record < sample; ++record)
                total += toString(field.column->at(record)).size() + 1;
    return total / std::max<std::size_t>(sample, 1);
}

} // namespace

KeyColours::KeyColours(const Records& records) : column_(records.key.front().column.get()) {
    for (std::size_t record = 0; record < std::min<std::size_t>(records.size, 2000); ++record)
        known_.push_back(column_->at(record));
    std::ranges::sort(known_, isLess);
    known_.erase(std::unique(known_.begin(), known_.end(), std::not_fn(isLess)), known_.end());
}

std::size_t KeyColours::of(RecordId record) const {
    const Value key = column_->at(record);
    const auto found = std::ranges::lower_bound(known_, key, isLess);
    if (found != known_.end() && !isLess(key, *found))
        return static_cast<std::size_t>(found - known_.begin());
    return std::hash<std::string>()(toString(key));
}

ShownRun::ShownRun(Trace made, Progress& progress)
    : trace(std::move(made)), timeline(trace), lineage(trace, progress) {
    if (!trace.records)
        return;
    colours = KeyColours(*trace.records);
    groupSizes = groupSizeClasses(trace);
    warnings = inputWarnings(*trace.table,
                             isGuessed(trace.job) ? GuessedSettings::allOf(trace.job) : GuessedSettings());
    typicalRecordLength = typicalLength(*trace.records);
}

Selection ShownRun::selectionOf(RowId row) const {
    return Selection::ofRow(trace, row);
}

Selection ShownRun::selectionOf(RecordId record) const {
    return Selection::ofRecord(trace, record);
}

Selection Selection::ofRow(const Trace& trace, RowId row) {
    const Range emitted = trace.records ? trace.records->recordsOf(row) : Range();
    return {row, emitted.empty() ? std::nullopt : std::optional(RecordId(emitted.begin))};
}

std::optional<Selection> Selection::ofStep(const ShownRun& run, StepIndex step) {
    const Step at = run.timeline.at(step);
    if (at.stage == Stage::Map)
        return ofRow(run.trace, RowId(at.index));
    const std::optional<RecordId> record = recordOf(run.trace, at);
    return record ? std::optional(ofRecord(run.trace, *record)) : std::nullopt;
}

} // namespace shufflescope
