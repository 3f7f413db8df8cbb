#include "engine/findings/checks.h"
#include "engine/findings/output_text.h"
#include "engine/run/code_probe.h"
#include "engine/run/outputs/same_output.h"

namespace shufflescope::findings {
namespace {

/// The first record of a call and its last. For a call of one record, `withEarlier` adds the one before it.
std::vector<RecordId> endsOfCall(const Inspection& inspection, CallId call, bool withEarlier) {
    const Range positions = inspection.run.calls().positions(call);
    const RecordId last = inspection.sorted[positions.end - 1];
    if (positions.size() > 1)
        return {inspection.sorted[positions.begin], last};
    if (withEarlier && positions.begin > 0)
        return {inspection.sorted[positions.begin - 1], last};
    return {last};
}

bool failsInCall(const Inspection& inspection, CallId call) {
    const std::optional<Failure>& failure = inspection.run.failure();
    const Range positions = inspection.run.calls().positions(call);
    return failure && failure->record &&
           std::ranges::count(inspection.sorted.subspan(positions.begin, positions.size()), *failure->record) >
               0;
}

} // namespace

CheckResult checkValuesReadTwice(Inspection& inspection) {
    const Run& run = inspection.run;
    if (!inspection.facts.reducer.mayLoopTwice || !run.stage(Stage::Reduce).reached())
        return {};
    const std::optional<Misstep> misstep = inspection.logic.probe().findSecondLoop(inspection.progress);
    if (!misstep)
        return {.passed = run.failure()
                              ? QString()
                              : Tr::tr("No loop over the values follows one that always reads them all.")};
    const RecordId first = endsOfCall(inspection, misstep->call, false).front();
    const bool fails = failsInCall(inspection, misstep->call);
    const Range lines = run.output().linesOf(misstep->call);
    const Finding finding{
        .id = "values-read-twice",
        .severity = fails ? Severity::Error : Severity::Warning,
        .title = Tr::tr("The values are read twice"),
        .message = fill(Tr::tr("In the call for %1, two loops go over the values. Hadoop gives each value only "
                               "once, so when one loop has read them, the other gets none."),
                        inspection.keyOf(first)),
        .effect = fails ? Tr::tr("The job fails in that call.")
                        : fill(Tr::tr("That call writes %1. Do all the work in one loop, or copy what the "
                                      "second loop needs during the first."),
                               lines.empty() ? Tr::tr("nothing") : quotedLine(run, lines.begin)),
        .records = {first},
        .source = misstep->source};
    return {Fault{.finding = finding, .kind = ValuesReadTwice{}, .stopsJob = fails}};
}

CheckResult checkReusedObject(Inspection& inspection) {
    const Run& run = inspection.run;
    if (!inspection.facts.reducer.keepsObjects || !run.stage(Stage::Reduce).reached())
        return {};
    const CheckResult same{
        .passed = run.failure() ? QString()
                                : Tr::tr("The output is the same when the reducer is given fresh objects.")};
    const CodeProbe& probe = inspection.logic.probe();
    const Run fresh = probe.rerunWithFreshObjects(inspection.progress);
    const std::optional<OutputDifference> difference = compareAllowingRounding(run, fresh, inspection.progress);
    const bool mended = run.failure() && !fresh.failure();
    if (!difference && !mended)
        return fresh.failure() ? CheckResult() : same;

    Finding finding{
        .id = "reused-object",
        .severity = mended ? Severity::Error : Severity::Warning,
        .title = Tr::tr("An object is kept without a copy"),
        .message = Tr::tr("The reducer keeps a key or a value in a variable. Hadoop reads every record "
                          "into the same object, so the variable always shows the record read last."),
        .effect = mended ? Tr::tr("The job fails now, and would not with a copy.")
                         : fill(Tr::tr("The job writes %1 now, and would write %2 with a copy."),
                                quotedLine(run, difference->line), quotedLine(fresh, difference->line))};
    // Code that only asks whether two objects are one reads no overwritten field.
    const std::optional<Misstep> misstep = probe.findKeptObject(inspection.progress);
    finding.source = misstep ? misstep->source : probe.lineReading(Stage::Reduce, {});
    const bool showsInLine = !mended && difference->line < run.output().lineCount();
    CallId call = misstep ? misstep->call : CallId(0);
    if (showsInLine && !inspection.facts.reducer.keepsState)
        call = callOfLine(run, difference->line);
    finding.records = endsOfCall(inspection, call, inspection.facts.reducer.keepsState);
    return {Fault{.finding = finding, .kind = ReusedObject{}, .stopsJob = mended}};
}

} // namespace shufflescope::findings
