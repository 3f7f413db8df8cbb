#include "engine/findings/checks.h"
#include "engine/findings/output_change.h"
#include "engine/findings/output_text.h"

namespace shufflescope::findings {
namespace {

constexpr std::size_t countsTriedOnLargeInput = 2;

/// The counts to hold against one reducer, the job's own first.
std::vector<int> countsToCompare(Inspection& inspection) {
    const CodeFacts& facts = inspection.facts;
    std::vector<int> counts = reducerCounts(facts);
    // Fixed partition numbers are written for one count.
    if (!facts.partitioner.readsReducerCount && facts.reducers > 1)
        counts = {facts.reducers};
    if (!facts.partitioner.alwaysLegal)
        std::erase_if(counts, [&](int reducers) { return inspection.routing(reducers).failure.has_value(); });
    if (inspection.records.size > smallInput)
        counts.resize(std::min(counts.size(), countsTriedOnLargeInput));
    return counts;
}

/// Two records that one reducer meets in turn and that several do not share, the nearest at or before `call`.
/// One record, if they all share a reducer.
std::vector<RecordId> partedCalls(const Run& single, const Run& several, CallId call) {
    const std::size_t calls = single.calls().count();
    for (std::size_t back = 0; back < calls; ++back) {
        const std::size_t start = single.calls().starts[(call + calls - back) % calls];
        if (start == 0)
            continue;
        const RecordId earlier = single.stage(Stage::Group).recordAt(start - 1);
        const RecordId later = single.stage(Stage::Group).recordAt(start);
        if (several.reducerOf(earlier) != several.reducerOf(later))
            return {earlier, later};
    }
    return {single.stage(Stage::Group).recordAt(single.calls().starts[call])};
}

QString reducersEffect(const Run& single, const Run& several, const OutputChange& change) {
    const std::size_t reducers = several.reducers();
    if (several.failure())
        return fill(Tr::tr("The job runs with one reducer, and fails with %1: %2"), reducers,
                    several.failure()->error.cause());
    if (single.failure())
        return fill(Tr::tr("The job runs with %1 reducers, and fails with one: %2"), reducers,
                    single.failure()->error.cause());
    if (!change.lost)
        return fill(Tr::tr("With %1 reducers the job writes the extra line %2."), reducers,
                    quotedLine(several, change.gained));
    return fill(Tr::tr("With one reducer the job writes %1. With %2 reducers it writes %3 instead."),
                quotedLine(single, change.lost), reducers, quotedLine(several, change.gained));
}

Fault reducerDependence(const Inspection& inspection, const Run& single, const Run& several,
                        const OutputChange& change) {
    const int reducers = static_cast<int>(several.reducers());
    const bool hidden = reducers != inspection.facts.reducers;
    const bool stops = !hidden && several.failure() && inspection.given.failure();
    const std::vector<RecordId> proof =
        partedCalls(single, several, change.lost ? callOfLine(single, *change.lost) : CallId(0));
    Finding finding{.id = "reducer-dependent",
                    .severity = stops ? Severity::Error : Severity::Warning,
                    .title = Tr::tr("The result depends on the number of reducers"),
                    .message = Tr::tr("Each reducer has its own state, and runs its own cleanup."),
                    .effect = reducersEffect(single, several, change),
                    .records = proof};
    if (proof.size() == 2)
        finding.message +=
            u' ' + fill(Tr::tr("A single reducer meets %1 and then %2, but with %3 reducers they go to "
                               "reducers %4 and %5."),
                        inspection.keyOf(proof[0]), inspection.keyOf(proof[1]), reducers,
                        std::size_t{several.reducerOf(proof[0])}, std::size_t{several.reducerOf(proof[1])});
    return {.finding = finding,
            .kind = ReducerDependent{},
            .shownByReducers = hidden ? std::optional(reducers) : std::nullopt,
            .stopsJob = stops};
}

} // namespace

CheckResult checkReducerDependent(Inspection& inspection) {
    const CodeFacts& facts = inspection.facts;
    // Whole groups give the same lines on any reducer, unless something outlives a call.
    if (!(facts.reducer.keepsState || facts.reducer.hasCleanup) ||
        !inspection.run.stage(Stage::Reduce).reached())
        return {};
    // Another count also shuffles the ties anew.
    if (inspection.sortLies || inspection.groupingLies || inspection.groupsSplit ||
        inspection.groupsScattered || (inspection.tiesMatter && facts.ties > 1))
        return {};
    const auto runOn = [&](int reducers) {
        return reducers == facts.reducers ? inspection.run
                                          : inspection.logic.rerun({.reducers = reducers}, inspection.progress);
    };
    const Run single = runOn(1);
    if (!single.stage(Stage::Reduce).reached())
        return {};
    Names agreeing;
    for (const int reducers : countsToCompare(inspection)) {
        const Run several = runOn(reducers);
        if (!several.stage(Stage::Reduce).reached() || (single.failure() && several.failure()))
            continue;
        if (single.failure() || several.failure())
            return {reducerDependence(inspection, single, several, {})};
        if (const std::optional<OutputChange> change = changeOfLines(single, several, inspection.progress))
            return {reducerDependence(inspection, single, several, *change)};
        agreeing.push_back(std::to_string(reducers));
    }
    if (agreeing.empty())
        return {};
    return {.passed = inspection.ofUncombined(
                fill(Tr::tr("The same lines are written with one reducer as with %1."), join(agreeing, ", ")))};
}

} // namespace shufflescope::findings
