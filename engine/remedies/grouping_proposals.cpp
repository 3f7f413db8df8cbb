#include "engine/base/text.h"
#include "engine/job/hooks.h"
#include "engine/remedies/java_rewrites.h"
#include "engine/remedies/line_edits.h"
#include "engine/remedies/proposals.h"
#include "engine/remedies/sort_form.h"
#include "engine/trace/form_java.h"

namespace shufflescope::remedies {
namespace {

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

Proposals propose(const Subject& subject, const findings::InconsistentGrouping&) {
    const Job& job = subject.trace.job;
    const Names& read = subject.inspection.facts.groupingFields;
    const Names& routed = subject.inspection.facts.partitioner.fields;
    Proposals remedies = exactComparisons(job, java::Hook::Group);
    // A partitioner on part of the key says best what a group was meant to be.
    if (!routed.empty() && routed.size() < job.map.key.size() &&
        (read.empty() || findings::isSubset(routed, read)))
        remedies.push_back(withGrouping(job, routed));
    remedies.push_back(withGrouping(job, {read.empty() ? job.map.key.front() : read.front()}));
    return remedies;
}

Proposals propose(const Subject& subject, const findings::ScatteredGroup&) {
    const Job& job = subject.trace.job;
    Proposals remedies;
    if (const SortForm form = sortFormOf(subject); form.faithful)
        for (Names leading = subject.inspection.facts.groupingFields; !leading.empty(); leading.pop_back())
            remedies.push_back(withSort(job, ledBy(leading, form.by)));
    if (const std::optional<std::string> code = groupingThenSort(subject.trace)) {
        remedies.push_back({Tr::tr("Sort by the grouping comparator first"), job});
        setJava(remedies.back().job, java::Hook::Sort, *code);
    }
    return remedies;
}

Proposals propose(const Subject& subject, const findings::MissingGrouping& fault) {
    const Names& by = fault.fields;
    const JobChange grouping = withGrouping(subject.trace.job, by);
    Proposals remedies{grouping};
    if (const SortForm form = sortFormOf(subject); form.faithful && ledBy(by, form.by) != form.by)
        remedies.push_back({fill(Tr::tr("Group by %1, and sort by it first"), findings::namesText(by)),
                            withSort(grouping.job, ledBy(by, form.by)).job});
    return remedies;
}

} // namespace shufflescope::remedies
