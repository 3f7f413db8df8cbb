#include "engine/base/limits.h"
#include "engine/findings/checks.h"
#include "engine/findings/java_rewrites.h"

namespace shufflescope::findings {
namespace {

std::vector<JobChange> legalPartitioners(const Inspection& inspection, const Routing& routing,
                                         bool readsCount) {
    const Job& job = inspection.job;
    std::vector<JobChange> remedies;
    const auto offerCode = [&](const QString& description, const std::optional<std::string>& code) {
        if (code) {
            remedies.push_back({description, job});
            remedies.back().job.partition.editJava().code = *code;
        }
    };
    const bool negative = routing.illegal.value_or(0) < 0;
    if (!readsCount && routing.illegal && !negative && routing.highest < limits::reducers)
        remedies.push_back(withReducers(job, routing.highest + 1));
    if (negative)
        offerCode(Tr::tr("Clear the sign with & Integer.MAX_VALUE"), withSignMasked(job.partition.java().code));
    offerCode(Tr::tr("Keep the partition in range with Math.floorMod"),
              withFloorMod(job.partition.java().code));
    for (const java::Hook hook : {java::Hook::Partitioner, java::Hook::Group})
        if (const Names by = inspection.fieldsRead(hook); !by.empty() && isSubset(by, job.map.key))
            remedies.push_back(withPartitioner(job, PartitionMethod::Hash, by));
    return remedies;
}

Finding illegalFinding(const Inspection& inspection, const Routing& routing, int reducers) {
    const RecordId record = *routing.failure->record;
    const bool readsValue = !inspection.usage(java::Hook::Partitioner).valueFields.empty();
    const QString shown = readsValue ? inspection.pairOf(record) : inspection.keyOf(record);
    Finding finding{.id = "illegal-partition",
                    .severity = Severity::Error,
                    .title = Tr::tr("Illegal partition"),
                    .effect = Tr::tr("The job fails and writes nothing."),
                    .records = {record}};
    finding.message = routing.illegal
                          ? fill(Tr::tr("With %1 reducers, %2 gets partition %3, but only 0 to %4 exist."),
                                 reducers, shown, *routing.illegal, reducers - 1)
                          : fill(Tr::tr("With %1 reducers, %2 gets no partition: %3"), reducers, shown,
                                 routing.failure->error.cause());
    const std::string& code = inspection.job.partition.java().code;
    if (routing.illegal.value_or(0) < 0 && code.find("Math.abs") != std::string::npos)
        finding.message += u' ' + Tr::tr("Math.abs leaves Integer.MIN_VALUE negative.");
    else if (routing.illegal.value_or(0) < 0 && (code.empty() || code.find('%') != std::string::npos))
        finding.message += u' ' + Tr::tr("In Java, the remainder of a negative number is negative.");
    if (const int own = inspection.job.partition.reducers; reducers != own) {
        finding.severity = Severity::Warning;
        finding.effect =
            fill(own == 1 ? Tr::tr("With one reducer, Hadoop never calls the partitioner. With %1, "
                                   "the job fails and writes nothing.")
                          : Tr::tr("The job runs now, but with %1 reducers it fails and writes nothing."),
                 reducers);
        finding.demonstration = withReducers(inspection.job, reducers);
    }
    return finding;
}

} // namespace

Verdict checkIllegalPartition(Inspection& inspection) {
    const PartitionSpec& partition = inspection.job.partition;
    if (!partition.isJava() && partition.form().method != PartitionMethod::Modulo)
        return {.passed = Tr::tr("Every partition is legal, at any number of reducers.")};
    const bool readsCount = !partition.isJava() || inspection.usage(java::Hook::Partitioner).readsNumPartitions;
    // Fixed partition numbers are written for one number of reducers.
    const bool tryOthers = readsCount || partition.reducers == 1;
    for (const int reducers : tryOthers ? reducerCounts(inspection.job) : std::vector{partition.reducers}) {
        const Routing& routing = inspection.routing(reducers);
        if (!routing.failure)
            continue;
        // Code that throws now is the job's own failure, which has been reported as such.
        if (!routing.illegal && reducers == partition.reducers)
            return {};
        return {illegalFinding(inspection, routing, reducers),
                legalPartitioners(inspection, routing, readsCount)};
    }
    return {.passed = tryOthers
                          ? fill(Tr::tr("Every partition is legal, at 1 to %1 reducers."), mostReducersTried)
                          : fill(Tr::tr("Every partition is legal, at %1 reducers."), partition.reducers)};
}

} // namespace shufflescope::findings
