#include "engine/hadoop/driver.h"

#include "engine/base/text.h"
#include "engine/hadoop/row_class.h"
#include "engine/input/sources/decompress.h"
#include "engine/java/java.h"
#include "engine/trace/rules.h"

#include <algorithm>

namespace shufflescope::hadoop {
namespace {

/// Here splits are measured in unpacked UTF-8, and on Hadoop in the bytes of the files.
void refuseOtherCuts(const Trace& trace) {
    const std::vector<SourceFile>& files = trace.source->files;
    const auto packed = [](const SourceFile& file) { return isCompressed(file.path); };
    if (!dependsOnSplits(trace.job) || trace.job.shuffle.tasks.value_or(1) <= files.size() ||
        std::ranges::all_of(files, packed))
        return;
    for (const SourceFile& file : files)
        if (packed(file) || !file.encoding.empty())
            throw Error(Tr::tr("With this file, Hadoop would cut the input in other places. Save it unpacked "
                               "and as UTF-8, or leave out map.tasks."),
                        {.file = file.path, .jobKey = "map.tasks"});
}

/// About what a record takes in a map task's buffer, going by the first ones.
std::size_t bufferedBytes(const Records& records) {
    constexpr std::size_t bookkeeping = 16;
    const std::size_t sample = std::min<std::size_t>(records.size, 1000);
    std::size_t bytes = 0;
    for (const std::vector<Field>* fields : {&records.key, &records.value}) {
        for (const Field& field : *fields) {
            const std::size_t numberBytes = field.type == Type::Int ? 5 : 9;
            for (std::size_t record = 0; record < sample; ++record)
                bytes += field.type == Type::Text ? 2 + field.column->text(record).size() : numberBytes;
        }
    }
    return bookkeeping + bytes / std::max<std::size_t>(sample, 1);
}

void addSpill(const Trace& trace, std::size_t records, Blanks& blanks) {
    // Hadoop's buffer is under 2 GB, and by default it is spilled when it is 80% full.
    constexpr std::size_t mostMegabytes = 2047;
    constexpr std::size_t usableInMegabyte = (1 << 20) * 4 / 5;
    constexpr std::size_t mostBytes = mostMegabytes * usableInMegabyte;
    const std::size_t bytes = std::min(std::min(records, mostBytes) * bufferedBytes(*trace.records), mostBytes);
    blanks["spill"] = std::to_string(records);
    blanks["spillBytes"] = std::to_string(bytes);
    blanks["bufferMegabytes"] = std::to_string((bytes + usableInMegabyte - 1) / usableInMegabyte);
}

} // namespace

bool dependsOnSplits(const Job& job) {
    return job.combine.isSet() || job.partition.reducers == 0;
}

Blanks driverBlanks(const Trace& trace) {
    refuseOtherCuts(trace);
    const Job& job = trace.job;
    const bool reduces = job.partition.reducers > 0;
    Blanks blanks{{"reducers", std::to_string(job.partition.reducers)},
                  {"title", java::literal(jobTitle(job).toStdString())},
                  {"reduces", reduces ? "yes" : ""},
                  {"combined", reduces && job.combine.isSet() ? "yes" : ""},
                  {"grouped", reduces && job.group.isSet() ? "yes" : ""},
                  {"combinerLine", job.combine.isSet() ? "job.setCombinerClass(JobCombiner.class);"
                                                       : "// No setCombinerClass, so every record is copied."},
                  {"groupingLine",
                   job.group.isSet() ? "job.setGroupingComparatorClass(GroupingComparator.class);"
                                     : "// No setGroupingComparatorClass, so the sort comparator groups too."},
                  {"data", job.source.text ? "yes" : ""}};
    if (job.shuffle.tasks) {
        blanks["inputFormat"] = "TaskInputFormat";
        blanks["tasks"] = std::to_string(*job.shuffle.tasks);
    } else if (needsOffsets(trace)) {
        blanks["inputFormat"] = "LineInputFormat";
    } else {
        blanks["inputFormat"] = "TextInputFormat";
        blanks["plainInput"] = "yes";
    }
    if (reduces && job.shuffle.spill)
        addSpill(trace, *job.shuffle.spill, blanks);
    return blanks;
}

} // namespace shufflescope::hadoop
