#include "engine/findings/routing.h"

#include "engine/base/parallel.h"
#include "engine/findings/inspection.h"

#include <algorithm>

namespace shufflescope::findings {

Routing route(Inspection& inspection, int reducers) {
    const Records& records = inspection.records;
    const PartitionerFacts& partitioner = inspection.facts.partitioner;
    const KeyClasses& classes =
        inspection.classesBy(partitioner.mayReadWholeKey ? namesOf(records.key) : partitioner.fields);
    Routing routing{.classes = &classes, .ofLeader = Buffer<std::uint16_t>(records.size)};
    const auto fail = [&](RecordId record, const Error& error, std::optional<std::int32_t> returned) {
        routing.failure = Failure{error, records.rowOf(record), record};
        routing.illegal = returned;
    };

    std::span<const RecordId> rest = classes.leadersById;
    while (!rest.empty()) {
        const CallResults answers = inspection.logic.partition(rest, reducers, inspection.progress);
        for (std::size_t i = 0; i < answers.results.size(); ++i) {
            const std::int32_t partition = answers.results[i];
            routing.highest = std::max(routing.highest, partition);
            if (partition >= 0 && partition < reducers)
                routing.ofLeader[rest[i]] = static_cast<std::uint16_t>(partition + 1);
            else if (!routing.failure)
                fail(rest[i], Error({}), partition);
        }
        if (!answers.error)
            break;
        const RecordId thrower = rest[answers.results.size()];
        if (!routing.failure)
            fail(thrower, *answers.error, std::nullopt);
        // A call that throws may have been an endless loop, so the rest of its block is not asked about.
        const std::size_t nextBlock = (thrower / recordBlock + 1) * recordBlock;
        rest = rest.subspan(firstWhere({0, rest.size()}, [&](std::size_t i) { return rest[i] >= nextBlock; }));
    }
    return routing;
}

std::vector<int> reducerCounts(const CodeFacts& facts) {
    if (facts.partitioner.onlyReducerCount)
        return {*facts.partitioner.onlyReducerCount};
    std::vector<int> counts;
    if (facts.reducers > 1)
        counts.push_back(facts.reducers);
    for (int reducers = 2; reducers <= mostReducersTried; ++reducers)
        if (reducers != facts.reducers)
            counts.push_back(reducers);
    return counts;
}

} // namespace shufflescope::findings
