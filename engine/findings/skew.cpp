#include "engine/findings/checks.h"

namespace shufflescope::findings {

CheckResult checkSkew(Inspection& inspection) {
    const Run& run = inspection.given;
    const std::size_t reducers = run.reducers();
    // What is copied loads a reducer, and a combiner can make that far less than what was partitioned.
    const StageView& received = run.has(Stage::Copy) ? run.stage(Stage::Copy) : run.stage(Stage::Partition);
    if (!received.done() || reducers < 2)
        return {};
    const auto load = [&](std::size_t reducer) { return received.lane(reducer).size(); };
    std::size_t busiest = 0;
    std::size_t idlest = 0;
    std::size_t idle = 0;
    for (std::size_t reducer = 0; reducer < reducers; ++reducer) {
        busiest = load(reducer) > load(busiest) ? reducer : busiest;
        idlest = load(reducer) < load(idlest) ? reducer : idlest;
        idle += load(reducer) == 0 ? 1 : 0;
    }
    // One of two reducers nearly always has more than half, so there "most" is more than three quarters.
    const std::size_t total = received.size();
    const bool overloaded = 4 * load(busiest) > (reducers == 2 ? 3 : 2) * total;
    if (!overloaded && idle == 0)
        return {.passed = fill(Tr::tr("No reducer is idle, and the busiest gets %1 of the %2 records."),
                               grouped(load(busiest)), grouped(total))};

    Finding finding{
        .id = "skew", .severity = Severity::Note, .title = Tr::tr("The reducers' loads are uneven")};
    if (overloaded) {
        RecordId example(0);
        while (run.reducerOf(example) != busiest)
            example = RecordId(example + 1);
        finding.message = fill(Tr::tr("Reducer %1 gets %2 of the %3 records, such as %4."), busiest,
                               grouped(load(busiest)), grouped(total), inspection.keyOf(example));
        finding.effect = Tr::tr("The lines are the same, but the job takes as long as its busiest reducer.");
        finding.records = {example};
    } else {
        finding.message =
            idle == 1 ? fill(Tr::tr("Reducer %1 gets no records."), idlest)
                      : fill(Tr::tr("%1 of the %2 reducers get no records."), grouped(idle), grouped(reducers));
        finding.effect = Tr::tr("A reducer without records still starts, and leaves a part file.");
    }
    return {Fault{finding, Skew{}}};
}

} // namespace shufflescope::findings
