#include "engine/trace/rules.h"

#include "engine/base/text.h"
#include "engine/job/hooks.h"

#include <QFileInfo>

#include <algorithm>

namespace shufflescope {
namespace {

QString listed(const Names& names) {
    return excerpt(join(names, ", "), 200);
}

QString inputRule(const InputSpec& input) {
    const std::string separator = input.separator.value_or("");
    switch (input.format) {
    case Format::Fixed: return Tr::tr("fixed width");
    case Format::Regex: return Tr::tr("regular expression");
    case Format::Lines: return Tr::tr("whole lines");
    default:
        if (separator == "\t" || separator == " ")
            return separator == " " ? Tr::tr("split on blanks") : Tr::tr("split on tabs");
        if (separator == oneColumn)
            return Tr::tr("one column");
        if (separator.empty() || (separator == "," && input.format == Format::Csv))
            return input.format == Format::Csv ? QStringLiteral("CSV") : Tr::tr("columns");
        return fill(Tr::tr("split on \"%1\""), excerpt(separator));
    }
}

QString mapRule(const MapSpec& map) {
    if (map.words())
        return fill(Tr::tr("words of %1"), excerpt(map.words()->field));
    if (map.isJava())
        return fill(Tr::tr("Java, key (%1)"), listed(map.key));
    return fill(map.where.empty() ? Tr::tr("key (%1)") : Tr::tr("filter, key (%1)"), listed(map.key));
}

QString partitionRule(const Job& job) {
    const int reducers = job.partition.reducers;
    if (reducers == 0)
        return Tr::tr("no reducers: map only");
    if (job.partition.isJava())
        return counted(reducers, Tr::tr("Java, 1 reducer"), Tr::tr("Java, %1 reducers"));
    if (reducers == 1)
        return Tr::tr("1 reducer");
    const QString by = job.partition.form().by.empty() ? Tr::tr("key") : listed(job.partition.form().by);
    switch (job.partition.form().method) {
    case PartitionMethod::Hash: return fill("hash(%1) % %2", by, reducers);
    case PartitionMethod::Modulo: return fill("%1 % %2", listed(partitionFields(job)), reducers);
    case PartitionMethod::Range: return fill(Tr::tr("%1 ranges of %2"), reducers, by);
    }
    Q_UNREACHABLE();
}

QString sortRule(const Job& job) {
    if (job.sort.isJava())
        return job.sort.ties == 0 ? QStringLiteral("Java") : Tr::tr("Java, ties shuffled");
    QStringList parts;
    for (const SortField& field : sortFields(job))
        parts += excerpt(field.name) + (field.descending ? " ↓" : " ↑");
    return job.sort.ties == 0 ? parts.join("  ") : fill(Tr::tr("%1, ties shuffled"), parts.join("  "));
}

QString combineRule(const CombineSpec& combine) {
    if (combine.isJava())
        return QStringLiteral("Java");
    if (!combine.isSet())
        return Tr::tr("none");
    Names columns;
    std::ranges::transform(combine.form().columns, std::back_inserter(columns), &ReduceColumn::toString);
    return columns.empty() ? Tr::tr("one of each key") : listed(columns);
}

QString groupRule(const GroupSpec& group) {
    if (group.isJava())
        return QStringLiteral("Java");
    return group.isSet() ? listed(group.form().by) : Tr::tr("none: as the sort");
}

QString reduceRule(const Job& job) {
    if (job.reduce.isJava())
        return QStringLiteral("Java");
    if (job.reduce.form().limit)
        return counted(*job.reduce.form().limit, Tr::tr("write the first record"),
                       Tr::tr("write the first %1 records"));
    if (job.reduce.form().each == Each::Record)
        return Tr::tr("write every record");
    if (job.reduce.form().columns.empty())
        return job.map.value.empty() ? Tr::tr("write the first key") : Tr::tr("write the first record");
    Names columns(job.reduce.form().columns.size());
    std::ranges::transform(job.reduce.form().columns, columns.begin(), &ReduceColumn::toString);
    const bool onlyFirst = std::ranges::count(job.reduce.form().columns, Aggregate::First,
                                              &ReduceColumn::aggregate) == std::ssize(columns);
    return fill(onlyFirst ? Tr::tr("write the first %1") : Tr::tr("write %1"), listed(columns));
}

} // namespace

java::Hook hookOf(Stage stage) {
    switch (stage) {
    case Stage::Copy:
    case Stage::Input: return java::Hook::Filter;
    case Stage::Map: return java::Hook::Mapper;
    case Stage::Partition: return java::Hook::Partitioner;
    case Stage::Sort:
    case Stage::SpillMerge:
    case Stage::Merge: return java::Hook::Sort;
    case Stage::Combine:
    case Stage::Recombine: return java::Hook::Combiner;
    case Stage::Group: return java::Hook::Group;
    case Stage::Reduce: return java::Hook::Reducer;
    }
    Q_UNREACHABLE();
}

bool takesJava(Stage stage) {
    return hookOf(stage) != java::Hook::Filter;
}

bool isJavaStage(const Job& job, Stage stage) {
    return takesJava(stage) && !javaOf(job, hookOf(stage)).empty();
}

Stage ruleStageOf(Stage stage) {
    if (stage == Stage::Merge || stage == Stage::SpillMerge)
        return Stage::Sort;
    return stage == Stage::Recombine ? Stage::Combine : stage;
}

QString ruleText(const Job& job, Stage stage) {
    switch (stage) {
    case Stage::Input: return inputRule(job.input);
    case Stage::Map: return mapRule(job.map);
    case Stage::Partition: return partitionRule(job);
    case Stage::Sort:
    case Stage::SpillMerge:
    case Stage::Merge: return sortRule(job);
    case Stage::Combine:
    case Stage::Recombine: return combineRule(job.combine);
    case Stage::Copy: return job.shuffle.fetchOrder.empty() ? Tr::tr("in order") : Tr::tr("reordered");
    case Stage::Group: return groupRule(job.group);
    case Stage::Reduce: return reduceRule(job);
    }
    Q_UNREACHABLE();
}

bool sameRule(const Job& a, const Job& b, Stage stage) {
    if (a.java != b.java && stage != Stage::Input && !javaOf(a, hookOf(stage)).empty())
        return false;
    switch (stage) {
    case Stage::Input: return a.source == b.source && a.input == b.input && a.badRecords == b.badRecords;
    case Stage::Map:
        return a.map == b.map && a.shuffle.tasks == b.shuffle.tasks && a.shuffle.spill == b.shuffle.spill;
    case Stage::Partition: return a.partition == b.partition;
    case Stage::Sort:
    case Stage::SpillMerge:
    case Stage::Merge: return a.sort == b.sort;
    case Stage::Combine:
    case Stage::Recombine: return a.combine == b.combine;
    case Stage::Copy: return a.shuffle.fetchOrder == b.shuffle.fetchOrder;
    case Stage::Group: return a.group == b.group;
    case Stage::Reduce: return a.reduce == b.reduce && a.outputSeparator == b.outputSeparator;
    }
    Q_UNREACHABLE();
}

QString jobTitle(const Job& job) {
    if (!job.title.empty())
        return excerpt(job.title, 200);
    const QString path =
        !job.origin.file.isEmpty() || job.source.paths.empty() ? job.origin.file : job.source.paths.front();
    return path.isEmpty() ? Tr::tr("Untitled") : QFileInfo(path).fileName();
}

QString activityText(Activity activity) {
    const std::array texts{Tr::tr("Reading"), Tr::tr("Mapping"),  Tr::tr("Partitioning"),
                           Tr::tr("Sorting"), Tr::tr("Grouping"), Tr::tr("Reducing"),
                           Tr::tr("Writing"), Tr::tr("Checking"), Tr::tr("Searching")};
    return texts[static_cast<std::size_t>(activity)];
}

} // namespace shufflescope
