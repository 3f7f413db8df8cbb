#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/job/hooks.h"
#include "engine/remedies/java_rewrites.h"
#include "engine/remedies/proposals.h"

namespace shufflescope::remedies {

Proposals propose(const Subject& subject, const findings::IllegalPartition& fault) {
    const Job& job = subject.trace.job;
    Proposals remedies;
    const auto offerCode = [&](const QString& description, const std::optional<std::string>& code) {
        if (code) {
            remedies.push_back({description, job});
            remedies.back().job.partition.editJava().code = *code;
        }
    };
    const bool negative = fault.returned.value_or(0) < 0;
    if (!subject.inspection.facts.partitioner.readsReducerCount && fault.returned && !negative &&
        fault.highest < limits::reducers)
        remedies.push_back(withReducers(job, fault.highest + 1));
    if (negative)
        offerCode(Tr::tr("Clear the sign with & Integer.MAX_VALUE"), withSignMasked(job.partition.java().code));
    offerCode(Tr::tr("Keep the partition in range with Math.floorMod"),
              withFloorMod(job.partition.java().code));
    for (const Names& by :
         {subject.inspection.facts.partitioner.fields, subject.inspection.facts.groupingFields})
        if (!by.empty() && findings::isSubset(by, job.map.key))
            remedies.push_back(withPartitioner(job, PartitionMethod::Hash, by));
    return remedies;
}

Proposals propose(const Subject& subject, const findings::SplitGroup&) {
    const Job& job = subject.trace.job;
    const bool ranges = !job.partition.isJava() && job.partition.form().method == PartitionMethod::Range;
    Proposals remedies;
    for (Names by = subject.inspection.facts.groupingFields; !by.empty(); by.pop_back()) {
        if (ranges)
            remedies.push_back(withPartitioner(job, PartitionMethod::Range, by));
        remedies.push_back(withPartitioner(job, PartitionMethod::Hash, by));
    }
    if (const auto code = partitionerFor(job.group.isSet() ? job.group.java().code : job.sort.java().code)) {
        remedies.push_back({Tr::tr("Partition by the hash of what the grouping compares"), job});
        setJava(remedies.back().job, java::Hook::Partitioner, *code);
    }
    return remedies;
}

Proposals propose(const Subject& subject, const findings::ReducerDependent&) {
    // State is carried between neighbours, which share the leading fields of the sort.
    Proposals remedies;
    for (Names by = subject.inspection.facts.sortFields; !by.empty(); by.pop_back())
        remedies.push_back(withPartitioner(subject.trace.job, PartitionMethod::Hash, by));
    return remedies;
}

Proposals propose(const Subject& subject, const findings::Skew&) {
    const Job& job = subject.trace.job;
    const Names& by = subject.inspection.facts.partitioner.fields;
    // A sample says too little about loads to try a fix on.
    if (!subject.isSmall() || by.empty())
        return {};
    return {withPartitioner(job, PartitionMethod::Hash, by), withPartitioner(job, PartitionMethod::Range, by)};
}

Proposals propose(const Subject& subject, const findings::NoTotalOrder&) {
    const Job& job = subject.trace.job;
    // Only a job that sorts its records is the better for one order. A result for each group is right as it is.
    if (!subject.inspection.facts.reducer.writesEveryRecord)
        return {};
    // Ranges of the partition's own fields keep together whatever reaches one reducer now.
    const Names& by = subject.inspection.facts.partitioner.fields;
    if (by.empty() || !findings::isSubset(by, job.map.key))
        return {};
    return {withPartitioner(job, PartitionMethod::Range, by)};
}

} // namespace shufflescope::remedies
