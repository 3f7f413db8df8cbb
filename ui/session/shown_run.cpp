#include "ui/session/shown_run.h"

#include "engine/input/warnings.h"
#include "engine/recording/recording.h"
#include "engine/trace/job_run.h"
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

std::vector<Value> firstKeysOf(const Records& records) {
    std::vector<Value> keys;
    for (std::size_t record = 0; record < std::min<std::size_t>(records.size, 2000); ++record)
        keys.push_back(records.key.front().column->at(record));
    std::ranges::sort(keys, isLess);
    keys.erase(std::unique(keys.begin(), keys.end(), std::not_fn(isLess)), keys.end());
    return keys;
}

} // namespace

ShownRun::ShownRun(Run run, Progress& progress, Trace trace)
    : Run(std::move(run)), counts(counters(*this)), groupSizes(groupSizeClasses(*this)),
      keySpans(keySpansOf(*this, {0, 200})), typicalRecordLength(typicalLength(records())),
      trace_(std::move(trace)), firstKeys_(firstKeysOf(records())) {
    prepare(progress);
    if (trace_.records)
        warnings = inputWarnings(*trace_.table, isGuessed(trace_.job) ? GuessedSettings::allOf(trace_.job)
                                                                      : GuessedSettings());
}

std::size_t ShownRun::colourOf(RecordId record) const {
    const auto [columns, index] = fieldsOf(record);
    const Value key = columns.key.front().column->at(index);
    const auto found = std::ranges::lower_bound(firstKeys_, key, isLess);
    if (found != firstKeys_.end() && !isLess(key, *found))
        return static_cast<std::size_t>(found - firstKeys_.begin());
    return std::hash<std::string>()(toString(key));
}

ShownRunPtr showRecordingAmong(const QStringList& paths, Progress& progress) {
    const auto found = std::ranges::find_if(paths, isRecording);
    if (found == paths.end())
        return nullptr;
    Trace named;
    named.job.origin.file = absolutePathOf(*found);
    Recording recording = readRecording(named.job.origin.file, progress);
    named.job.title = recording.run.title().toStdString();
    auto shown = std::make_shared<ShownRun>(std::move(recording.run), progress, std::move(named));
    shown->savedReport = std::move(recording.report);
    return shown;
}

ShownRunPtr showTrace(Trace trace, Progress& progress) {
    Run run = viewOf(trace);
    return std::make_shared<const ShownRun>(std::move(run), progress, std::move(trace));
}

} // namespace shufflescope
