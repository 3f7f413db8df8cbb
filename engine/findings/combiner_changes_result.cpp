#include "engine/findings/checks.h"
#include "engine/findings/output_change.h"
#include "engine/findings/output_text.h"

#include <algorithm>

namespace shufflescope::findings {
namespace {

constexpr std::size_t mostRecordsShown = 3;

/// Other ways in which Hadoop could cut the same records before it combines them, the plainest first.
std::vector<Batching> batchingsToTry(const Inspection& inspection) {
    const std::size_t records = inspection.records.size;
    // The largest spill that gives three. From three on, the combiner also runs on its own output.
    const std::size_t largeSpill = std::max<std::size_t>(1, (records - 1) / 2);
    const std::size_t reversed = inspection.facts.ties == 1 ? 0 : 1;
    std::vector<Batching> batchings{{.tasks = 2}, {.tasks = 3}, {.tasks = 1, .spill = largeSpill}};
    if (records <= smallInput) {
        batchings.insert(batchings.end(), {{.tasks = 1}, {.tasks = 5}});
        for (const std::size_t spill : {1U, 2U, 3U})
            if (spill < records && spill != largeSpill)
                batchings.push_back({.tasks = 1, .spill = spill});
    }
    // A combiner that keeps its first value is right by luck if that is the one that the reducer picks.
    if (!inspection.tiesMatter)
        batchings.push_back({.tasks = 1, .ties = reversed});
    return batchings;
}

QString batchingText(const Batching& batching) {
    if (batching.ties)
        return Tr::tr("With tied records in another order");
    if (batching.spill)
        return counted(*batching.spill, Tr::tr("With a spill for each record"),
                       Tr::tr("With spills of %1 records"));
    return counted(batching.tasks, Tr::tr("With one map task"), Tr::tr("With %1 map tasks"));
}

/// The first few records of a reduce call of the run without the combiner.
std::vector<RecordId> recordsOfCall(const Inspection& inspection, CallId call) {
    const Range positions = inspection.run.calls().positions(call);
    const auto records =
        inspection.sorted.subspan(positions.begin, std::min(positions.size(), mostRecordsShown));
    return {records.begin(), records.end()};
}

/// The record that a failure names or, for one that the combiner made, the first from the same row.
RecordId emittedRecordOf(const Records& records, const Failure& failure) {
    if (failure.record && *failure.record < records.size)
        return *failure.record;
    const Range ofRow = failure.row ? records.recordsOf(*failure.row) : Range();
    return RecordId(ofRow.empty() ? 0 : ofRow.begin);
}

/// Whether a run stopped in the job's own rules once it came to the combiner, and not at a limit of ours.
bool failsOnceCombining(const Run& run) {
    return run.failure() && run.stage(Stage::Combine).reached() && !run.failure()->error.place().jobKey.empty();
}

/// `when` says how `combined` was run, and is empty for the job as it is.
std::optional<Fault> combinerFault(const Inspection& inspection, const Run& plain, const Run& combined,
                                   QString when) {
    const bool hidden = !when.isEmpty();
    if (!hidden)
        when = Tr::tr("With it");
    Finding finding{.id = "combiner-changes-result", .title = Tr::tr("The combiner changes the result")};
    if (plain.failure()) {
        finding.records = {emittedRecordOf(inspection.records, *plain.failure())};
        finding.effect = fill(Tr::tr("Without the combiner the job fails: %1"), plain.failure()->error.cause());
    } else if (combined.failure()) {
        finding.severity = hidden ? Severity::Warning : Severity::Error;
        finding.records = {emittedRecordOf(inspection.records, *combined.failure())};
        finding.effect = fill(Tr::tr("Without the combiner the job runs. %1, it fails: %2"), when,
                              combined.failure()->error.cause());
    } else if (const std::optional<OutputChange> change = changeOfLines(plain, combined, inspection.progress)) {
        const std::size_t line = change->lost ? *change->lost : change->gained.value_or(0);
        finding.records = recordsOfCall(inspection, callOfLine(plain, line));
        finding.effect = fill(Tr::tr("Without the combiner the job writes %1. %2, it writes %3 instead."),
                              quotedLine(plain, change->lost), when, quotedLine(combined, change->gained));
    } else {
        return std::nullopt;
    }
    finding.message = fill(Tr::tr("Hadoop may run a combiner never, once or several times, on any share of a "
                                  "key's records. For %1 that changes the result."),
                           inspection.keyOf(finding.records.front()));
    if (hidden)
        finding.effect = fill(Tr::tr("Nothing shows now. %1"), finding.effect);
    return Fault{.finding = finding,
                 .kind = CombinerChangesResult{},

                 .stopsJob = finding.severity == Severity::Error};
}

} // namespace

CheckResult checkCombiner(Inspection& inspection) {
    const Run& given = inspection.given;
    const Run& plain = inspection.run;
    if (!inspection.hasCombiner() || inspection.sortLies || inspection.groupingLies ||
        !plain.stage(Stage::Reduce).reached() ||
        (given.failure() && (plain.failure() || !failsOnceCombining(given))))
        return {};
    // Ties are shuffled anew among combined records, so any difference could be that of their order.
    if (inspection.tiesMatter && inspection.facts.ties > 1 && !given.failure())
        return {};
    if (std::optional<Fault> fault = combinerFault(inspection, plain, given, {}))
        return {std::move(fault)};

    std::size_t agreeing = 0;
    for (const Batching& batching : batchingsToTry(inspection)) {
        const auto runWith = [&](bool combines) {
            return given.logic()->rerun({.ties = batching.ties,
                                         .mapTasks = batching.tasks,
                                         .spill = batching.spill,
                                         .combines = combines},
                                        inspection.progress);
        };
        const Run combined = runWith(true);
        // Other map tasks can bring ties in another order, which is not the combiner's doing.
        const Run uncombined = inspection.tiesMatter ? runWith(false) : plain;
        if (uncombined.failure() || (combined.failure() && !failsOnceCombining(combined)))
            continue;
        if (std::optional<Fault> fault =
                combinerFault(inspection, uncombined, combined, batchingText(batching))) {
            fault->shownByBatching = batching;
            return {std::move(fault)};
        }
        ++agreeing;
    }
    // A short input has too few spills for a second run. This partitions anew, so groups must stay whole.
    if (!inspection.groupsSplit && !inspection.tiesMatter) {
        const Run twice = given.logic()->rerun({.combinesAgain = true}, inspection.progress);
        if (!twice.failure())
            if (std::optional<Fault> fault =
                    combinerFault(inspection, plain, twice, Tr::tr("With the combiner run twice")))
                return {std::move(fault)};
    }
    if (agreeing == 0)
        return {};
    return {.passed = fill(Tr::tr("The same lines are written without the combiner, and with it in a sample of "
                                  "%1 arrangements of map tasks and spills."),
                           agreeing + 1)};
}

} // namespace shufflescope::findings
