#include "engine/findings/checks.h"
#include "engine/findings/java_rewrites.h"
#include "engine/findings/sort_form.h"
#include "engine/trace/form_java.h"

namespace shufflescope::findings {
namespace {

bool sortLeadsWithGrouping(const Job& job) {
    if (job.sort.isJava() || job.group.isJava())
        return false;
    Names leading = namesOf(sortFields(job));
    leading.resize(std::min(leading.size(), job.group.form().by.size()));
    return isSubset(job.group.form().by, leading);
}

std::optional<std::string> groupingThenSort(const Trace& trace) {
    const Job& job = trace.job;
    try {
        return chainedComparator(job.group.java().code, !job.sort.isJava() ? formAsJava(trace, java::Hook::Sort)
                                                                           : job.sort.java().code);
    } catch (const Error&) {
        // Not every form can be said in Java, and the finding stands without this fix.
        return std::nullopt;
    }
}

} // namespace

Verdict checkScatteredGroup(Inspection& inspection) {
    const Trace& trace = inspection.trace;
    const Job& job = inspection.job;
    if (!job.group.isSet() || !trace.groups || trace.groups->failure || inspection.sortLies ||
        inspection.groupingLies)
        return {};
    const QString together = Tr::tr("The sort keeps the keys of every group together.");
    if (sortLeadsWithGrouping(job))
        return {.passed = together};

    const TrueGroups& groups = inspection.trueGroups();
    Buffer<Position> lastEnd(inspection.records.size); // Of each group's latest call; 0 before its first.
    std::vector<RecordId> proof;
    std::size_t extraCalls = 0;
    for (std::size_t reducer = 0; reducer < trace.partitions->reducers(); ++reducer) {
        const Range calls = trace.groups->calls(PartitionId(reducer));
        for (std::size_t call = calls.begin; call < calls.end; ++call) {
            inspection.progress.throwIfCancelled();
            const Range positions = trace.groups->positions(CallId(call));
            const RecordId opener = trace.recordAt(Position(positions.begin));
            Position& end = lastEnd[groups.leaderOf[opener]];
            if (end > trace.partitions->laneStarts[reducer] && extraCalls++ == 0)
                proof = {trace.recordAt(Position(end - 1)), trace.recordAt(end), opener};
            end = Position(positions.end);
        }
    }
    if (extraCalls == 0)
        return {.passed = groups.complete ? together
                                          : Tr::tr("No group was scattered in a sample of the pairs of keys.")};

    inspection.groupsScattered = true;
    Verdict verdict{Finding{
        .id = "scattered-group",
        .title = Tr::tr("The sort scatters a group"),
        .message =
            fill(Tr::tr("%1 and %3 belong to one group, but the sort puts %2 between them, and Hadoop groups "
                        "only neighbours."),
                 inspection.keyOf(proof[0]), inspection.keyOf(proof[1]), inspection.keyOf(proof[2])),
        .effect = fill(
            Tr::tr("There are %1 reduce calls where %2 would do, and each sees only a piece of its group."),
            grouped(trace.groups->count()), grouped(trace.groups->count() - extraCalls)),
        .records = proof}};
    if (const SortForm form = sortFormOf(inspection); form.faithful)
        for (Names leading = inspection.fieldsRead(java::Hook::Group); !leading.empty(); leading.pop_back())
            verdict.remedies.push_back(withSort(job, ledBy(leading, form.by)));
    if (const std::optional<std::string> code = groupingThenSort(trace)) {
        verdict.remedies.push_back({Tr::tr("Sort by the grouping comparator first"), job});
        setJava(verdict.remedies.back().job, java::Hook::Sort, *code);
    }
    return verdict;
}

} // namespace shufflescope::findings
