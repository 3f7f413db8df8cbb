#include "engine/findings/checks.h"
#include "engine/findings/comparator_laws.h"
#include "engine/findings/java_rewrites.h"
#include "engine/findings/sort_form.h"

namespace shufflescope::findings {
namespace {

using java::Hook;

QString contradictionText(const Inspection& inspection, Hook hook, const std::vector<RecordId>& keys) {
    const bool sorts = hook == Hook::Sort;
    KeyComparator compare =
        (sorts ? KeyComparator::sorting : KeyComparator::grouping)(inspection.records, inspection.job);
    const QString name = sorts ? Tr::tr("The sort comparator") : Tr::tr("The grouping comparator");
    const auto claim = [&](std::size_t a, std::size_t b) {
        const std::int32_t result = compare(keys[a], keys[b]);
        const QString words = result == 0  ? Tr::tr("%1 equals %2")
                              : !sorts     ? Tr::tr("%1 differs from %2")
                              : result < 0 ? Tr::tr("%1 comes before %2")
                                           : Tr::tr("%1 comes after %2");
        return fill(words, inspection.keyOf(keys[a]), inspection.keyOf(keys[b]));
    };
    if (keys.size() == 1)
        return fill(Tr::tr("%1 says that %2 differs from itself: it returns %3, not 0."), name,
                    inspection.keyOf(keys[0]), compare(keys[0], keys[0]));
    if (keys.size() == 2)
        return fill(Tr::tr("%1 says that %2, but also that %3."), name, claim(0, 1), claim(1, 0));
    return fill(Tr::tr("%1 says that %2 and that %3, but also that %4."), name, claim(0, 1), claim(1, 2),
                claim(0, 2));
}

Verdict judgeComparator(Inspection& inspection, Hook hook) {
    const bool sorts = hook == Hook::Sort;
    const std::vector<RecordId> keys = findContradiction(inspection, hook);
    if (keys.empty()) {
        const std::size_t count = inspection.classesBy(inspection.fieldsRead(hook)).leaders.size();
        const QString name = sorts ? Tr::tr("The sort comparator") : Tr::tr("The grouping comparator");
        return {.passed =
                    count <= everyPairKeys
                        ? fill(Tr::tr("%1 is consistent on all the keys of this input."), name)
                        : fill(Tr::tr("%1 did not contradict itself on a sample of the pairs of %2 keys."),
                               name, grouped(count))};
    }
    return {Finding{
        .id = "inconsistent-comparator",
        .severity = Severity::Error,
        .title = sorts ? Tr::tr("The sort comparator contradicts itself")
                       : Tr::tr("The grouping comparator contradicts itself"),
        .message = contradictionText(inspection, hook, keys),
        .effect =
            sorts ? Tr::tr("No order agrees with all its answers. Hadoop reports nothing, and the order "
                           "of the output depends on which keys happen to be compared.")
            : keys.size() == 1
                ? Tr::tr("Records with the same key get separate reduce calls, so a group is never whole.")
                : Tr::tr("Where a reduce call ends depends on which keys happen to be neighbours."),
        .records = keys}};
}

} // namespace

Verdict checkSortComparator(Inspection& inspection) {
    const Job& job = inspection.job;
    if (!job.sort.isJava())
        return {};
    // Set first, so that a comparator which throws is not trusted either.
    inspection.sortLies = true;
    inspection.groupingLies = !job.group.isSet();
    Verdict verdict = judgeComparator(inspection, Hook::Sort);
    if (!verdict.finding) {
        inspection.sortLies = inspection.groupingLies = false;
        return verdict;
    }
    if (inspection.groupingLies && verdict.finding->records.size() == 1)
        verdict.finding->effect =
            Tr::tr("The sort comparator groups too, so records with the same key get separate reduce calls.");
    if (const std::optional<std::string> code = withoutSubtraction(job)) {
        verdict.finding->message +=
            u' ' + Tr::tr("It subtracts, and a difference that does not fit in an int wraps "
                          "round to the other sign, or loses its fraction.");
        verdict.remedies.push_back({Tr::tr("Use compare() in place of the subtraction"), job});
        verdict.remedies.back().job.sort.editJava().code = *code;
    }
    const SortForm form = sortFormOf(inspection);
    verdict.remedies.push_back(withSort(job, form.by.empty() ? sortFields(job) : form.by));
    return verdict;
}

Verdict checkGroupingComparator(Inspection& inspection) {
    const Job& job = inspection.job;
    if (!job.group.isJava())
        return {};
    inspection.groupingLies = true;
    Verdict verdict = judgeComparator(inspection, Hook::Group);
    if (!verdict.finding) {
        inspection.groupingLies = false;
        return verdict;
    }
    const auto offer = [&](const Names& by) {
        verdict.remedies.push_back({fill(Tr::tr("Group by %1"), namesText(by)), job});
        verdict.remedies.back().job.group = groupBy(by);
    };
    // A partitioner on part of the key says best what a group was meant to be.
    const Names read = inspection.fieldsRead(Hook::Group);
    const Names routed = inspection.fieldsRead(Hook::Partitioner);
    if (!routed.empty() && routed.size() < job.map.key.size() && (read.empty() || isSubset(routed, read)))
        offer(routed);
    offer({read.empty() ? job.map.key.front() : read.front()});
    return verdict;
}

} // namespace shufflescope::findings
