#include "engine/findings/checks.h"
#include "engine/findings/java_rewrites.h"

namespace shufflescope::findings {
namespace {

using java::Hook;

struct SplitGroups {
    int reducers = 0;
    std::size_t count = 0;
    RecordId first; ///< Two records of the first such group.
    RecordId second;
};

SplitGroups splitGroupsAt(Inspection& inspection, int reducers) {
    struct Seen {
        RecordId record;
        std::uint16_t partition;
        bool any;
        bool split;
    };
    const Buffer<RecordId>& groupOf = inspection.trueGroups().leaderOf;
    const Routing& routing = inspection.routing(reducers);
    Buffer<Seen> seen(groupOf.size());
    SplitGroups found{.reducers = reducers};
    for (std::size_t i = 0; i < groupOf.size(); ++i) {
        inspection.progress.throwIfCancelled();
        const std::optional<int> partition = routing.of(RecordId(i));
        Seen& group = seen[groupOf[i]];
        if (!partition || group.split)
            continue;
        if (!group.any) {
            group = {RecordId(i), static_cast<std::uint16_t>(*partition), true, false};
        } else if (group.partition != *partition) {
            group.split = true;
            if (found.count++ == 0)
                found = {reducers, 1, group.record, RecordId(i)};
        }
    }
    return found;
}

/// Whether the partitioner can tell any two records of one group apart.
bool partitionerSeesDifferences(Inspection& inspection) {
    const Buffer<RecordId>& groupOf = inspection.trueGroups().leaderOf;
    const Buffer<RecordId>& classOf = inspection.classesBy(inspection.fieldsRead(Hook::Partitioner)).leaderOf;
    for (std::size_t i = 0; i < groupOf.size(); ++i)
        if (classOf[i] != classOf[groupOf[i]])
            return true;
    return false;
}

/// The first count that splits a group, preferring one at which the job runs and so can show it.
SplitGroups findSplitGroups(Inspection& inspection) {
    SplitGroups fallback;
    if (!partitionerSeesDifferences(inspection))
        return fallback;
    for (const int reducers : reducerCounts(inspection.job)) {
        const SplitGroups found = splitGroupsAt(inspection, reducers);
        if (found.count > 0 &&
            (reducers == inspection.job.partition.reducers || !inspection.routing(reducers).failure))
            return found;
        if (fallback.count == 0)
            fallback = found;
    }
    return fallback;
}

std::vector<JobChange> groupPartitioners(const Inspection& inspection) {
    const Job& job = inspection.job;
    const bool ranges = !job.partition.isJava() && job.partition.form().method == PartitionMethod::Range;
    std::vector<JobChange> remedies;
    for (Names by = inspection.fieldsRead(Hook::Group); !by.empty(); by.pop_back()) {
        if (ranges)
            remedies.push_back(withPartitioner(job, PartitionMethod::Range, by));
        remedies.push_back(withPartitioner(job, PartitionMethod::Hash, by));
    }
    if (const auto code = partitionerFor(job.group.isSet() ? job.group.java().code : job.sort.java().code)) {
        remedies.push_back({Tr::tr("Partition by the hash of what the grouping compares"), job});
        setJava(remedies.back().job, Hook::Partitioner, *code);
    }
    return remedies;
}

} // namespace

Verdict checkSplitGroup(Inspection& inspection) {
    if (inspection.groupingLies)
        return {};
    const Job& job = inspection.job;
    const Names grouping = inspection.fieldsRead(Hook::Group);
    const QString group = inspection.groupsByJava() ? Tr::tr("group") : namesText(grouping);
    const bool rangesOfSort =
        !job.partition.isJava() && job.partition.form().method == PartitionMethod::Range &&
        job.partition.form().by.empty() && job.partition.form().splits.empty() && !job.group.isSet();
    if (rangesOfSort ||
        (!inspection.groupsByJava() && isSubset(inspection.fieldsRead(Hook::Partitioner), grouping)))
        return {.passed = fill(Tr::tr("Every %1 reaches one reducer, at any number of reducers."), group)};

    const SplitGroups found = findSplitGroups(inspection);
    if (found.count == 0) {
        const QString counts = job.partition.form().splits.empty()
                                   ? fill(Tr::tr("at 1 to %1 reducers"), mostReducersTried)
                                   : Tr::tr("with these split points");
        return {.passed =
                    inspection.trueGroups().complete
                        ? fill(Tr::tr("Every %1 reaches one reducer, %2."), group, counts)
                        : fill(Tr::tr("No group was split in a sample of the pairs of keys, %1."), counts)};
    }

    const Routing& routing = inspection.routing(found.reducers);
    const bool readsValue = !inspection.usage(Hook::Partitioner).valueFields.empty();
    const auto shown = [&](RecordId record) {
        return readsValue ? inspection.pairOf(record) : inspection.keyOf(record);
    };
    Finding finding{
        .id = "split-group",
        .title = Tr::tr("A group is split between reducers"),
        .message =
            fill(Tr::tr("%1 and %2 belong to one group, but with %3 reducers the partitioner sends them to "
                        "reducers %4 and %5."),
                 shown(found.first), shown(found.second), found.reducers, *routing.of(found.first),
                 *routing.of(found.second)),
        .effect = counted(found.count,
                          Tr::tr("One group is reduced in pieces, and each piece writes its own result."),
                          Tr::tr("%1 groups are reduced in pieces, and each piece writes its own result.")),
        .records = {found.first, found.second}};
    if (found.reducers != job.partition.reducers) {
        finding.effect =
            fill(Tr::tr("Nothing shows now, but it will with %1 reducers. %2"), found.reducers, finding.effect);
        if (!routing.failure)
            finding.demonstration = withReducers(job, found.reducers);
    }
    return {finding, groupPartitioners(inspection)};
}

} // namespace shufflescope::findings
