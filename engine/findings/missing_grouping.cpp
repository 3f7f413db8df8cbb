#include "engine/findings/checks.h"
#include "engine/findings/output_change.h"
#include "engine/findings/output_text.h"
#include "engine/run/outputs/same_output.h"

namespace shufflescope::findings {
namespace {

/// Two neighbours that get separate calls now and one call in `regrouped`, at or after `from` if there are any.
std::vector<RecordId> partedNeighbours(const Inspection& inspection, const Run& regrouped, CallId from) {
    const Run& run = inspection.run;
    const std::size_t calls = regrouped.calls().count();
    for (std::size_t i = 0; i < calls; ++i) {
        const Range positions = regrouped.calls().positions(CallId((from + i) % calls));
        const std::size_t end = run.calls().positions(run.calls().callAt(Position(positions.begin))).end;
        if (end < positions.end)
            return {inspection.sorted[end - 1], inspection.sorted[end]};
    }
    return {};
}

constexpr std::size_t linesSampled = 200;

/// Removes `word` from `line`, if it stands there as a whole word or number.
bool takeWord(std::string& line, const std::string& word) {
    const auto continues = [&](std::size_t at) {
        return at < line.size() && (isLetter(line[at]) || isDigit(line[at]));
    };
    for (std::size_t at = line.find(word); at != std::string::npos; at = line.find(word, at + 1)) {
        if ((at == 0 || !continues(at - 1)) && !continues(at + word.size())) {
            line.replace(at, word.size(), " ");
            return true;
        }
    }
    return false;
}

/// Whether a sample of the lines each hold their call's key and, if `withCount`, its number of values.
bool linesNameTheirKeys(const Inspection& inspection, bool withCount) {
    const Run& run = inspection.run;
    const std::size_t lines = run.output().lineCount();
    for (std::size_t line = 0; line < lines; line += lines / linesSampled + 1) {
        const Range positions = run.calls().positions(callOfLine(run, line));
        const RecordId opener = inspection.sorted[positions.begin];
        std::string text = writtenLine(run.output(), " ", line, Detail::Full);
        for (const std::string& name : inspection.facts.sortFields)
            if (const Value value = inspection.records.field(name).column->at(opener);
                !value.missing() && !takeWord(text, toString(value)))
                return false;
        if (withCount && !takeWord(text, std::to_string(positions.size())))
            return false;
    }
    return lines > 0;
}

/// Whether each line names its whole key beside what was worked out from the key's values, as a count for each
/// user and kind does. Such a job means its groups, and its partitioner only chooses a part file.
bool summarisesEachKey(const Inspection& inspection, const Run& regrouped) {
    const ReducerFacts& reducer = inspection.facts.reducer;
    if (!inspection.isCode(Stage::Reduce))
        return isSubset(inspection.facts.sortFields, reducer.fieldsBesideTotals);
    const bool readsValues = !isSubset(reducer.orderSensitiveFields, namesOf(inspection.records.key));
    if (regrouped.output().lineCount() > regrouped.calls().count() ||
        !linesNameTheirKeys(inspection, !readsValues))
        return false;
    if (readsValues && isSubset(inspection.facts.sortFields, reducer.keyFieldsAfterLoop))
        return true;
    // Code that only picks one record of its group makes no new line when the groups grow.
    const std::optional<OutputChange> change = changeOfLines(inspection.run, regrouped, inspection.progress);
    return change && change->gained;
}

} // namespace

CheckResult checkMissingGrouping(Inspection& inspection) {
    const Run& run = inspection.run;
    if (inspection.hasGrouping() || inspection.facts.reducer.keepsState || run.failure() || inspection.sortLies)
        return {};
    const Names& part = inspection.facts.partitioner.fields;
    // A sort that reads no more than that part already groups by it.
    if (part.empty() || part.size() >= inspection.records.key.size() ||
        !isSubset(part, namesOf(inspection.records.key)) || isSubset(inspection.facts.sortFields, part))
        return {};

    const Run regrouped = inspection.logic.rerun({.groupBy = part}, inspection.progress);
    if (regrouped.failure())
        return {};
    const std::optional<OutputDifference> difference =
        compareAllowingRounding(run, regrouped, inspection.progress);
    if (!difference)
        return {.passed = inspection.ofUncombined(
                    fill(Tr::tr("Grouping by %1 would not change the output."), namesText(part)))};
    if (summarisesEachKey(inspection, regrouped))
        return {};
    const Position changed = run.calls().starts[callOfLine(run, difference->line)];
    const std::vector<RecordId> proof =
        partedNeighbours(inspection, regrouped, regrouped.calls().callAt(changed));
    if (proof.empty())
        return {};

    const std::size_t lines = run.output().lineCount();
    const std::size_t groupedLines = regrouped.output().lineCount();
    const Finding finding{
        .id = "missing-grouping",
        .title = Tr::tr("No grouping comparator"),
        .message = fill(Tr::tr("%1 and %2 have the same %3, which the job partitions by, but they get separate "
                               "reduce calls: without a grouping comparator, the sort comparator groups too."),
                        inspection.keyOf(proof[0]), inspection.keyOf(proof[1]), namesText(part)),
        .effect = lines != groupedLines
                      ? fill(Tr::tr("The number of lines is %1. Grouped by %2, it would be %3."),
                             grouped(lines), namesText(part), grouped(groupedLines))
                      : fill(Tr::tr("The job writes %1. Grouped by %2, it would write %3."),
                             quotedLine(run, difference->line), namesText(part),
                             quotedLine(regrouped, difference->line)),
        .records = proof};
    return {Fault{finding, MissingGrouping{part}}};
}

} // namespace shufflescope::findings
