#include "engine/findings/checks.h"
#include "engine/run/words/record_text.h"

namespace shufflescope::findings {
namespace {

/// The record that opens a call, and the last of that call with another value in the column.
std::vector<RecordId> variationWithinCall(const Inspection& inspection, const Column& column) {
    const Run& run = inspection.run;
    for (std::size_t call = 0; call < run.calls().count(); ++call) {
        inspection.progress.throwIfCancelled();
        const Range positions = run.calls().positions(CallId(call));
        const RecordId first = inspection.sorted[positions.begin];
        for (std::size_t i = positions.end - 1; i > positions.begin; --i)
            if (const RecordId later = inspection.sorted[i];
                compareValues(column.at(first), column.at(later)) != 0)
                return {first, later};
    }
    return {};
}

} // namespace

CheckResult checkKeyChanges(Inspection& inspection) {
    if (!inspection.isCode(Stage::Reduce) || !inspection.run.stage(Stage::Reduce).reached() ||
        inspection.groupingLies)
        return {};
    for (const std::string& name : inspection.facts.reducer.keyFieldsAfterLoop) {
        const Field& field = inspection.records.field(name);
        if (!inspection.isCode(Stage::Group) && contains(inspection.facts.groupingFields, field.name))
            continue;
        const std::vector<RecordId> pair = variationWithinCall(inspection, *field.column);
        if (pair.empty())
            continue;
        const Finding finding{
            .id = "key-changes",
            .severity = Severity::Note,
            .title = Tr::tr("The key changes during the loop"),
            .message =
                fill(Tr::tr("The reducer reads key.%1 after its loop, but Hadoop overwrites the key as each "
                            "value is read: the call that opens with %2 goes on to %3."),
                     excerpt(field.name), inspection.keyOf(pair[0]), inspection.keyOf(pair[1])),
            .effect =
                fill(Tr::tr("After the loop, key.%1 is that of the last value read. To write the first, %2, "
                            "copy it before the loop."),
                     excerpt(field.name), valueText(field.column->at(pair[0]))),
            .records = pair};
        return {Fault{finding, KeyChanges{}}};
    }
    return {.passed = Tr::tr("After its loop, the reducer reads no key field that varies within a group.")};
}

} // namespace shufflescope::findings
