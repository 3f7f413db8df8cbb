#include "engine/findings/checks.h"

namespace shufflescope::findings {

CheckResult checkTotalOrder(Inspection& inspection) {
    const Run& run = inspection.run;
    if (!run.stage(Stage::Group).reached() || run.reducers() == 1 || inspection.sortLies)
        return {};
    std::vector<KeyPair> seams; // The last record of a part file and the first of the next.
    for (std::size_t reducer = 1; reducer < run.reducers(); ++reducer)
        if (const Range lane = run.reducerInput().lane(reducer); !lane.empty() && lane.begin > 0)
            seams.push_back({inspection.sorted[lane.begin - 1], inspection.sorted[lane.begin]});
    const CallResults answers = inspection.logic.tryCompare(Comparator::Sort, seams, inspection.progress);
    for (std::size_t i = 0; i < seams.size(); ++i) {
        if (answers.at(i) <= 0)
            continue;
        const auto [last, first] = seams[i];
        const Finding finding{
            .id = "no-total-order",
            .severity = Severity::Note,
            .title = Tr::tr("The part files are not in one order"),
            .message =
                fill(Tr::tr("Reducer %1 ends with %2, but reducer %3 starts with %4, which sorts before it."),
                     std::size_t{run.reducerOf(last)}, inspection.keyOf(last),
                     std::size_t{run.reducerOf(first)}, inspection.keyOf(first)),
            .effect = Tr::tr("Each part file is sorted, but joined end to end they are not."),
            .records = {last, first}};
        return {Fault{finding, NoTotalOrder{}}};
    }
    return {.passed = Tr::tr("The part files are in one order, from the first to the last.")};
}

} // namespace shufflescope::findings
