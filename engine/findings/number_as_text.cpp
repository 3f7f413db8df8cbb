#include "engine/findings/checks.h"
#include "engine/findings/text_numbers.h"
#include "engine/run/model/field_comparator.h"
#include "engine/run/words/record_text.h"

#include <algorithm>

namespace shufflescope::findings {
namespace {

constexpr std::size_t mostPairsAsked = 100;

/// Code may parse the text. It does not if it puts "10" and "9" in the order that it puts "1" and "2".
bool ordersAsText(const Inspection& inspection, const std::string& name, RecordId a, RecordId b) {
    if (!inspection.isCode(Stage::Sort))
        return true;
    const Column& column = *inspection.records.field(name).column;
    const std::array<TextPair, 3> texts{{{"1", "2"}, {"10", "9"}, {column.text(a), column.text(b)}}};
    const CallResults answers = inspection.logic.compareWithTexts(a, name, texts, inspection.progress);
    const std::int64_t ascending = answers.at(0);
    return ascending * answers.at(1) > 0 && ascending * answers.at(2) > 0 &&
           ascending *
                   inspection.logic.compare(Comparator::Sort, std::array{KeyPair{a, b}}, inspection.progress)
                       .front() >
               0;
}

/// Two records that agree on all of `fields` but the last, where text and number order them differently.
std::vector<RecordId> misorderedPair(Inspection& inspection, const Names& fields) {
    const Column& column = *inspection.records.field(fields.back()).column;
    const FieldComparator byFields(inspection.records, fields);
    const std::vector<RecordId>& keys = inspection.classesBy(fields).leaders;
    std::optional<double> previous;
    for (std::size_t i = 0, asked = 0; i < keys.size() && asked < mostPairsAsked; ++i) {
        inspection.progress.throwIfCancelled();
        const std::optional<double> number = numberIn(column.text(keys[i]));
        if (previous && number && *number < *previous &&
            byFields.decide(keys[i - 1], keys[i]).decidedBy + 1 == fields.size()) {
            if (ordersAsText(inspection, fields.back(), keys[i - 1], keys[i]))
                return {keys[i - 1], keys[i]};
            ++asked;
        }
        previous = number;
    }
    return {};
}

} // namespace

CheckResult checkNumberAsText(Inspection& inspection) {
    if (inspection.sortLies)
        return {};
    CheckResult result;
    Names leading;
    for (const std::string& name : inspection.facts.sortFields) {
        leading.push_back(name);
        const Field& field = inspection.records.field(name);
        if (field.type != Type::Text)
            continue;
        result.passed =
            !inspection.isCode(Stage::Sort)
                ? Tr::tr("No field of numbers is misordered as text.")
                : Tr::tr("No field of numbers was misordered as text in a sample of the pairs of keys.");
        const std::optional<Type> type = numberTypeOf(*field.column, inspection.progress);
        const std::vector<RecordId> pair = type ? misorderedPair(inspection, leading) : std::vector<RecordId>();
        if (pair.empty())
            continue;
        const Finding finding{
            .id = "number-as-text",
            .title = Tr::tr("Numbers are sorted as text"),
            .message =
                fill(Tr::tr("%1 holds only numbers, but it is compared as text, character by "
                            "character: %2 counts as less than %3."),
                     excerpt(name), valueText(field.column->at(pair[0])), valueText(field.column->at(pair[1]))),
            .effect = fill(Tr::tr("%1 and %2 are sorted the wrong way round, so the first record need "
                                  "not have the least or the greatest %3."),
                           inspection.keyOf(pair[0]), inspection.keyOf(pair[1]), excerpt(name)),
            .records = pair};
        return {Fault{finding, NumberAsText{name, *type}}};
    }
    return result;
}

} // namespace shufflescope::findings
