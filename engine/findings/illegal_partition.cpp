#include "engine/findings/checks.h"

namespace shufflescope::findings {
namespace {

Finding illegalFinding(const Inspection& inspection, const Routing& routing, int reducers) {
    const RecordId record = *routing.failure->record;
    const QString shown = inspection.asPartitioned(record);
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
    if (const int own = inspection.facts.reducers; reducers != own) {
        finding.severity = Severity::Warning;
        finding.effect =
            fill(own == 1 ? Tr::tr("With one reducer, Hadoop never calls the partitioner. With %1, "
                                   "the job fails and writes nothing.")
                          : Tr::tr("The job runs now, but with %1 reducers it fails and writes nothing."),
                 reducers);
    }
    return finding;
}

} // namespace

CheckResult checkIllegalPartition(Inspection& inspection) {
    const CodeFacts& facts = inspection.facts;
    if (facts.partitioner.alwaysLegal)
        return {.passed = Tr::tr("Every partition is legal, at any number of reducers.")};
    // Fixed partition numbers are written for one number of reducers.
    const bool tryOthers = facts.partitioner.readsReducerCount || facts.reducers == 1;
    for (const int reducers : tryOthers ? reducerCounts(facts) : std::vector{facts.reducers}) {
        const Routing& routing = inspection.routing(reducers);
        if (!routing.failure)
            continue;
        // Code that throws now is the job's own failure, which has been reported as such.
        if (!routing.illegal && reducers == facts.reducers)
            return {};
        return {Fault{.finding = illegalFinding(inspection, routing, reducers),
                      .kind = IllegalPartition{routing.illegal, routing.highest},
                      .shownByReducers = reducers == facts.reducers ? std::nullopt : std::optional(reducers)}};
    }
    return {.passed = tryOthers
                          ? fill(Tr::tr("Every partition is legal, at 1 to %1 reducers."), mostReducersTried)
                          : fill(Tr::tr("Every partition is legal, at %1 reducers."), facts.reducers)};
}

} // namespace shufflescope::findings
