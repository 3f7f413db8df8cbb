#include "engine/findings/checks.h"

namespace shufflescope::findings {
namespace {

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
    const Buffer<RecordId>& classOf = inspection.classesBy(inspection.facts.partitioner.fields).leaderOf;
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
    for (const int reducers : reducerCounts(inspection.facts)) {
        const SplitGroups found = splitGroupsAt(inspection, reducers);
        if (found.count > 0 && (reducers == inspection.facts.reducers || !inspection.routing(reducers).failure))
            return found;
        if (fallback.count == 0)
            fallback = found;
    }
    return fallback;
}

} // namespace

CheckResult checkSplitGroup(Inspection& inspection) {
    if (inspection.groupingLies)
        return {};
    const Names& grouping = inspection.facts.groupingFields;
    const QString group = inspection.isCode(Stage::Group) ? Tr::tr("group") : namesText(grouping);
    const bool rangesOfSort = inspection.facts.partitioner.keepsTiesTogether && !inspection.hasGrouping();
    if (rangesOfSort ||
        (!inspection.isCode(Stage::Group) && isSubset(inspection.facts.partitioner.fields, grouping)))
        return {.passed = fill(Tr::tr("Every %1 reaches one reducer, at any number of reducers."), group)};

    const SplitGroups found = findSplitGroups(inspection);
    if (found.count == 0) {
        const QString counts = !inspection.facts.partitioner.onlyReducerCount
                                   ? fill(Tr::tr("at 1 to %1 reducers"), mostReducersTried)
                                   : Tr::tr("with these split points");
        return {.passed =
                    inspection.trueGroups().complete
                        ? fill(Tr::tr("Every %1 reaches one reducer, %2."), group, counts)
                        : fill(Tr::tr("No group was split in a sample of the pairs of keys, %1."), counts)};
    }

    inspection.groupsSplit = true;
    const Routing& routing = inspection.routing(found.reducers);
    Finding finding{
        .id = "split-group",
        .title = Tr::tr("A group is split between reducers"),
        .message =
            fill(Tr::tr("%1 and %2 belong to one group, but with %3 reducers the partitioner sends them to "
                        "reducers %4 and %5."),
                 inspection.asPartitioned(found.first), inspection.asPartitioned(found.second), found.reducers,
                 *routing.of(found.first), *routing.of(found.second)),
        .effect = counted(found.count,
                          Tr::tr("One group is reduced in pieces, and each piece writes its own result."),
                          Tr::tr("%1 groups are reduced in pieces, and each piece writes its own result.")),
        .records = {found.first, found.second}};
    std::optional<int> shownBy;
    if (found.reducers != inspection.facts.reducers) {
        finding.effect =
            fill(Tr::tr("Nothing shows now, but it will with %1 reducers. %2"), found.reducers, finding.effect);
        if (!routing.failure)
            shownBy = found.reducers;
    }
    return {Fault{.finding = finding, .kind = SplitGroup{}, .shownByReducers = shownBy}};
}

} // namespace shufflescope::findings
