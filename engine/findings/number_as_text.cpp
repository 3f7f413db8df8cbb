#include "engine/findings/checks.h"
#include "engine/findings/java_rewrites.h"
#include "engine/findings/sort_form.h"
#include "engine/findings/text_numbers.h"
#include "engine/run/words/record_text.h"

#include <algorithm>

namespace shufflescope::findings {
namespace {

constexpr std::size_t mostPairsAsked = 100;

/// What the sort comparator says of two copies of a record's key that have these texts in one field.
std::int32_t compareWithTexts(const Inspection& inspection, RecordId record, const std::string& name,
                              std::string_view a, std::string_view b) {
    const std::array twice{RowId(record), RowId(record)};
    Records pair{.size = twice.size()};
    for (const Field& field : inspection.records.key)
        pair.key.push_back(
            {field.name, field.type,
             field.name == name
                 ? columnOfValues(Type::Text, {Value::ofText(a), Value::ofText(b)}, inspection.progress)
                 : field.column->select(twice, inspection.progress)});
    pair.value = inspection.records.value;
    return KeyComparator::sorting(pair, inspection.job).watching(inspection.progress)(RecordId(0), RecordId(1));
}

/// Java may well parse the text. It does not if it puts "10" and "9" in the order that it puts "1" and "2".
bool ordersAsText(const Inspection& inspection, const std::string& name, RecordId a, RecordId b) {
    if (!inspection.job.sort.isJava())
        return true;
    const Column& column = *inspection.records.field(name).column;
    const std::int64_t ascending = compareWithTexts(inspection, a, name, "1", "2");
    KeyComparator compare =
        KeyComparator::sorting(inspection.records, inspection.job).watching(inspection.progress);
    return ascending * compareWithTexts(inspection, a, name, "10", "9") > 0 &&
           ascending * compareWithTexts(inspection, a, name, column.text(a), column.text(b)) > 0 &&
           ascending * compare(a, b) > 0;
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

std::vector<JobChange> numericSorts(Inspection& inspection, const std::string& name, Type type) {
    const Job& job = inspection.job;
    const SortForm form = sortFormOf(inspection);
    std::vector<JobChange> remedies;
    JobChange retyped{fill(Tr::tr("Read %1 as %2"), excerpt(name), spelling(type)), job};
    std::vector<FieldSpec>& fields =
        !job.map.isJava() ? retyped.job.input.fields : retyped.job.map.editJava().fields;
    const auto field = std::ranges::find(fields, name, &FieldSpec::name);
    // Rows that a filter drops need not hold numbers, and a trial on a sample would not meet them.
    const std::size_t rows = inspection.trace.table->rowCount();
    if (field != fields.end() && (std::max(rows, inspection.records.size) <= smallInput ||
                                  (job.map.where.empty() && !job.map.isJava()))) {
        field->type = type;
        remedies.push_back(retyped);
        if (job.sort.isJava() && form.faithful)
            remedies.push_back({retyped.description, withSort(retyped.job, form.by).job});
    }
    if (form.faithful) {
        remedies.push_back({fill(Tr::tr("Parse %1 in the sort comparator"), excerpt(name)), job});
        setJava(remedies.back().job, java::Hook::Sort, parsingComparator(job, form.by, name));
    }
    return remedies;
}

} // namespace

Verdict checkNumberAsText(Inspection& inspection) {
    if (inspection.sortLies)
        return {};
    Verdict verdict;
    Names leading;
    for (const std::string& name : inspection.fieldsRead(java::Hook::Sort)) {
        leading.push_back(name);
        const Field& field = inspection.records.field(name);
        if (field.type != Type::Text)
            continue;
        verdict.passed =
            !inspection.job.sort.isJava()
                ? Tr::tr("No field of numbers is misordered as text.")
                : Tr::tr("No field of numbers was misordered as text in a sample of the pairs of keys.");
        const std::optional<Type> type = numberTypeOf(*field.column, inspection.progress);
        const std::vector<RecordId> pair = type ? misorderedPair(inspection, leading) : std::vector<RecordId>();
        if (pair.empty())
            continue;
        return {
            Finding{.id = "number-as-text",
                    .title = Tr::tr("Numbers are sorted as text"),
                    .message = fill(Tr::tr("%1 holds only numbers, but it is compared as text, character by "
                                           "character: %2 counts as less than %3."),
                                    excerpt(name), valueText(field.column->at(pair[0])),
                                    valueText(field.column->at(pair[1]))),
                    .effect = fill(Tr::tr("%1 and %2 are sorted the wrong way round, so the first record need "
                                          "not have the least or the greatest %3."),
                                   inspection.keyOf(pair[0]), inspection.keyOf(pair[1]), excerpt(name)),
                    .records = pair},
            numericSorts(inspection, name, *type)};
    }
    return verdict;
}

} // namespace shufflescope::findings
