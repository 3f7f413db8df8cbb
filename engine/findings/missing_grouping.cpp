#include "engine/findings/checks.h"
#include "engine/findings/output_difference.h"
#include "engine/findings/sort_form.h"

namespace shufflescope::findings {
namespace {

/// Two neighbours that get separate calls now and one call in `regrouped`, at or after `from` if there are any.
std::vector<RecordId> partedNeighbours(const Trace& trace, const Trace& regrouped, CallId from) {
    const std::size_t calls = regrouped.groups->count();
    for (std::size_t i = 0; i < calls; ++i) {
        const Range positions = regrouped.groups->positions(CallId((from + i) % calls));
        const std::size_t end = trace.groups->positions(trace.groups->callAt(Position(positions.begin))).end;
        if (end < positions.end)
            return {trace.recordAt(Position(end - 1)), trace.recordAt(Position(end))};
    }
    return {};
}

} // namespace

Verdict checkMissingGrouping(Inspection& inspection) {
    const Trace& trace = inspection.trace;
    const Job& job = inspection.job;
    if (job.group.isSet() || !job.reduce.java().state.empty() || trace.failure || inspection.sortLies)
        return {};
    const Names part = inspection.fieldsRead(java::Hook::Partitioner);
    // A sort that reads no more than that part already groups by it.
    if (part.empty() || part.size() >= job.map.key.size() || !isSubset(part, job.map.key) ||
        isSubset(inspection.fieldsRead(java::Hook::Sort), part))
        return {};

    JobChange grouping{fill(Tr::tr("Group by %1"), namesText(part)), job};
    grouping.job.group = groupBy(part);
    const Trace regrouped = runJob(grouping.job, inspection.progress, trace);
    if (regrouped.failure)
        return {};
    const std::optional<OutputDifference> difference = compareOutputs(trace, regrouped, inspection.progress);
    if (!difference)
        return {.passed = fill(Tr::tr("Grouping by %1 would not change the output."), namesText(part))};
    const Position changed = trace.groups->starts[callOfLine(trace, difference->line)];
    const std::vector<RecordId> proof = partedNeighbours(trace, regrouped, regrouped.groups->callAt(changed));
    if (proof.empty())
        return {};

    const std::size_t lines = trace.reduction->lineCount();
    const std::size_t groupedLines = regrouped.reduction->lineCount();
    Verdict verdict{
        Finding{.id = "missing-grouping",
                .title = Tr::tr("No grouping comparator"),
                .message = fill(
                    Tr::tr("%1 and %2 have the same %3, which the job partitions by, but they get separate "
                           "reduce calls: without a grouping comparator, the sort comparator groups too."),
                    inspection.keyOf(proof[0]), inspection.keyOf(proof[1]), namesText(part)),
                .effect = lines != groupedLines
                              ? fill(Tr::tr("The number of lines is %1. Grouped by %2, it would be %3."),
                                     grouped(lines), namesText(part), grouped(groupedLines))
                              : fill(Tr::tr("The job writes %1. Grouped by %2, it would write %3."),
                                     lineText(trace, difference->line), namesText(part),
                                     lineText(regrouped, difference->line)),
                .records = proof},
        {grouping}};
    if (const SortForm form = sortFormOf(inspection); form.faithful && ledBy(part, form.by) != form.by)
        verdict.remedies.push_back({fill(Tr::tr("Group by %1, and sort by it first"), namesText(part)),
                                    withSort(grouping.job, ledBy(part, form.by)).job});
    return verdict;
}

} // namespace shufflescope::findings
