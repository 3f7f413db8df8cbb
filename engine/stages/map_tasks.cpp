#include "engine/stages/map_tasks.h"

#include "engine/base/parallel.h"
#include "engine/input/sources/decompress.h"

namespace shufflescope {
namespace {

/// Hadoop cuts another split only while this many are left, so that the last is never a sliver.
constexpr double splitSlop = 1.1;

std::size_t bytesOf(const SourceFile& file) {
    return file.text.end - file.origin();
}

} // namespace

std::size_t MapTasks::spillsOf(std::size_t task) const {
    return spill == 0 ? std::min<std::size_t>(records(task).size(), 1)
                      : blockCount(records(task).size(), spill);
}

std::size_t MapTasks::mostSpills() const {
    std::size_t most = 0;
    for (std::size_t task = 0; task < count(); ++task)
        most = std::max(most, spillsOf(task));
    return most;
}

std::vector<std::size_t> MapTasks::spillStarts() const {
    std::vector<std::size_t> starts;
    for (std::size_t task = 0; task < count(); ++task)
        for (std::size_t index = 0; index < spillsOf(task); ++index)
            starts.push_back(recordStarts[task] + index * spill);
    starts.push_back(recordStarts.back());
    return starts;
}

MapTasks cutIntoTasks(const Table& table, const Records& records, const ShuffleSpec& shuffle) {
    const Source& source = table.source();
    std::size_t total = 0;
    for (const SourceFile& file : source.files)
        total += bytesOf(file);
    const std::size_t wanted = shuffle.tasks.value_or(1);
    const std::size_t splitSize = std::max<std::size_t>(1, total / wanted);
    // Every file is at least one split, and these are the ones that are left to give out.
    std::size_t spare = wanted - std::min(wanted, source.files.size());

    const Range rows{0, table.rowCount()};
    MapTasks tasks{.spill = shuffle.spill.value_or(0)};
    for (std::size_t index = 0; index < source.files.size(); ++index) {
        const SourceFile& file = source.files[index];
        tasks.rowStarts.push_back(
            firstWhere(rows, [&](std::size_t row) { return table.fileOf(RowId(row)) >= index; }));
        std::size_t cut = file.origin();
        const auto cutsAgain = [&] {
            return static_cast<double>(file.text.end - cut) / static_cast<double>(splitSize) > splitSlop;
        };
        for (; spare > 0 && !isCompressed(file.path) && cutsAgain(); --spare) {
            cut += splitSize;
            // A line that starts exactly on the boundary belongs to the split before it.
            tasks.rowStarts.push_back(firstWhere({tasks.rowStarts.back(), rows.end}, [&](std::size_t row) {
                const std::size_t offset = source.offsetOf(table.text(RowId(row)));
                return table.fileOf(RowId(row)) > index || (offset > cut && offset > file.text.begin);
            }));
        }
    }
    if (tasks.rowStarts.empty())
        tasks.rowStarts.push_back(0);
    tasks.rowStarts.push_back(rows.end);
    for (const std::size_t row : tasks.rowStarts)
        tasks.recordStarts.push_back(records.recordsOf(RowId(row)).begin);
    return tasks;
}

} // namespace shufflescope
