#include "engine/remedies/job_change.h"

#include "engine/base/text.h"
#include "engine/findings/inspection.h"

namespace shufflescope::remedies {

JobChange withReducers(const Job& job, int reducers) {
    JobChange change{fill(Tr::tr("Use %1 reducers"), reducers), job};
    change.job.partition.reducers = reducers;
    return change;
}

JobChange withPartitioner(const Job& job, PartitionMethod method, const Names& by) {
    const QString words = method == PartitionMethod::Range ? Tr::tr("Partition by ranges of %1")
                                                           : Tr::tr("Partition by the hash of %1");
    JobChange change{fill(words, findings::namesText(by)), job};
    change.job.partition = {.reducers = job.partition.reducers,
                            .rule = PartitionByFields{.method = method, .by = by}};
    return change;
}

JobChange withSort(const Job& job, const std::vector<SortField>& by) {
    Names words;
    for (const SortField& field : by)
        words.push_back(field.toString());
    JobChange change{fill(Tr::tr("Sort by %1"), findings::namesText(words)), job};
    change.job.sort.rule = SortByFields{by};
    return change;
}

JobChange withTies(const Job& job, std::size_t ties) {
    const std::array words{Tr::tr("Keep ties in input order"), Tr::tr("Reverse the ties"),
                           Tr::tr("Shuffle the ties")};
    JobChange change{words[std::min(ties, words.size() - 1)], job};
    change.job.sort.ties = ties;
    return change;
}

JobChange withBatching(const Job& job, const findings::Batching& batching) {
    JobChange change{counted(batching.tasks, Tr::tr("Use one map task"), Tr::tr("Use %1 map tasks")), job};
    if (batching.ties)
        change = withTies(job, *batching.ties);
    change.job.shuffle.tasks = batching.tasks;
    change.job.shuffle.fetchOrder.clear();
    if (batching.spill) {
        change.description = counted(*batching.spill, Tr::tr("Use one map task, with a spill for each record"),
                                     Tr::tr("Use one map task, with spills of %1 records"));
        change.job.shuffle.spill = *batching.spill;
    }
    return change;
}

JobChange withGrouping(const Job& job, const Names& by) {
    JobChange change{fill(Tr::tr("Group by %1"), findings::namesText(by)), job};
    change.job.group = groupBy(by);
    return change;
}

} // namespace shufflescope::remedies
