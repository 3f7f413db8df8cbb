#include "engine/findings/checks.h"

namespace shufflescope::findings {
namespace {

bool sortLeadsWithGrouping(const Inspection& inspection) {
    if (inspection.isCode(Stage::Sort) || inspection.isCode(Stage::Group))
        return false;
    const Names& grouping = inspection.facts.groupingFields;
    Names leading = inspection.facts.sortFields;
    leading.resize(std::min(leading.size(), grouping.size()));
    return isSubset(grouping, leading);
}

} // namespace

CheckResult checkScatteredGroup(Inspection& inspection) {
    const Run& run = inspection.run;
    if (!inspection.hasGrouping() || !run.stage(Stage::Group).done() || inspection.sortLies ||
        inspection.groupingLies)
        return {};
    const QString together = Tr::tr("The sort keeps the keys of every group together.");
    if (sortLeadsWithGrouping(inspection))
        return {.passed = together};

    const TrueGroups& groups = inspection.trueGroups();
    Buffer<Position> lastEnd(inspection.records.size); // Of each group's latest call; 0 before its first.
    std::vector<RecordId> proof;
    std::size_t extraCalls = 0;
    for (std::size_t reducer = 0; reducer < run.reducers(); ++reducer) {
        const std::size_t laneStart = run.stage(Stage::Group).lane(reducer).begin;
        const Range calls = run.calls().calls(PartitionId(reducer));
        for (std::size_t call = calls.begin; call < calls.end; ++call) {
            inspection.progress.throwIfCancelled();
            const Range positions = run.calls().positions(CallId(call));
            const RecordId opener = inspection.sorted[positions.begin];
            Position& end = lastEnd[groups.leaderOf[opener]];
            if (end > laneStart && extraCalls++ == 0)
                proof = {inspection.sorted[end - 1], inspection.sorted[end], opener};
            end = Position(positions.end);
        }
    }
    if (extraCalls == 0)
        return {.passed = groups.complete ? together
                                          : Tr::tr("No group was scattered in a sample of the pairs of keys.")};

    inspection.groupsScattered = true;
    const Finding finding{
        .id = "scattered-group",
        .title = Tr::tr("The sort scatters a group"),
        .message =
            fill(Tr::tr("%1 and %3 belong to one group, but the sort puts %2 between them, and Hadoop groups "
                        "only neighbours."),
                 inspection.keyOf(proof[0]), inspection.keyOf(proof[1]), inspection.keyOf(proof[2])),
        .effect = fill(
            Tr::tr("There are %1 reduce calls where %2 would do, and each sees only a piece of its group."),
            grouped(run.calls().count()), grouped(run.calls().count() - extraCalls)),
        .records = proof};
    return {Fault{finding, ScatteredGroup{}}};
}

} // namespace shufflescope::findings
