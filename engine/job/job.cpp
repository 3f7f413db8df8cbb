#include "engine/job/job.h"

#include "engine/base/text.h"

#include <algorithm>

namespace shufflescope {

const Names& spellings(Type) {
    static const Names names{"int", "long", "double", "text", "date"};
    return names;
}
const Names& spellings(Format) {
    static const Names names{"csv", "split", "fixed", "regex", "lines"};
    return names;
}
const Names& spellings(BadRecords) {
    static const Names names{"stop", "skip"};
    return names;
}
const Names& spellings(Decimal) {
    static const Names names{".", ","};
    return names;
}
const Names& spellings(DateOrder) {
    static const Names names{"dmy", "mdy", "ymd"};
    return names;
}
const Names& spellings(PartitionMethod) {
    static const Names names{"hash", "modulo", "range"};
    return names;
}
const Names& spellings(Each) {
    static const Names names{"record", "group"};
    return names;
}
const Names& spellings(Aggregate) {
    static const Names names{"first", "last", "count", "sum", "min", "max", "avg", "list"};
    return names;
}

std::size_t chooseSpelling(const Names& valid, std::string_view word, const std::string& jobKey) {
    for (std::size_t i = 0; i < valid.size(); ++i)
        if (equalsIgnoringCase(valid[i], trimmed(word)))
            return i;
    throw settingError(jobKey,
                       fill(Tr::tr("\"%1\" is not one of \"%2\". %3"), excerpt(word), join(valid, "\", \""),
                            suggestion(word, valid)),
                       std::string(word));
}

GroupSpec groupBy(Names fields) {
    if (fields.empty())
        return {};
    return {.rule = GroupByFields{std::move(fields)}};
}

ReduceColumn ReduceColumn::parse(std::string_view text) {
    text = trimmed(text);
    const std::size_t open = text.find('(');
    if (open == std::string_view::npos || !text.ends_with(')'))
        return {Aggregate::First, std::string(text)};
    const std::string_view field = trimmed(text.substr(open + 1, text.size() - open - 2));
    return {fromSpelling<Aggregate>(text.substr(0, open), "reduce.columns"),
            std::string(field == "*" ? "" : field)};
}

std::string ReduceColumn::toString() const {
    const bool plain = aggregate == Aggregate::First && !field.ends_with(')');
    return plain ? field : spelling(aggregate) + "(" + field + ")";
}

std::vector<FieldSpec> inputFields(const InputSpec& input) {
    std::vector<FieldSpec> fields = input.fields;
    for (const FieldSpec& builtIn :
         {FieldSpec{"line", Type::Text}, {"file", Type::Text}, {"offset", Type::Long}})
        if (std::ranges::find(input.fields, builtIn.name, &FieldSpec::name) == input.fields.end())
            fields.push_back(builtIn);
    return fields;
}

std::vector<FieldSpec> mappedFields(const Job& job) {
    if (job.map.words())
        return {{"word", Type::Text}, {"n", Type::Int}};
    return job.map.isJava() ? job.map.java().fields : inputFields(job.input);
}

Names namesOf(const std::vector<FieldSpec>& fields) {
    Names names(fields.size());
    std::ranges::transform(fields, names.begin(), &FieldSpec::name);
    return names;
}

std::vector<SortField> sortFields(const Job& job) {
    if (!job.sort.form().by.empty())
        return job.sort.form().by;
    std::vector<SortField> fields(job.map.key.size());
    std::ranges::transform(job.map.key, fields.begin(),
                           [](const std::string& name) { return SortField{name}; });
    return fields;
}

Names partitionFields(const Job& job) {
    return job.partition.form().by.empty() ? job.map.key : job.partition.form().by;
}

Names groupFields(const Job& job) {
    return job.group.form().by.empty() ? namesOf(sortFields(job)) : job.group.form().by;
}

std::vector<ReduceColumn> reduceColumns(const Job& job) {
    if (!job.reduce.form().columns.empty())
        return job.reduce.form().columns;
    std::vector<ReduceColumn> columns;
    for (const Names* names : {&job.map.key, &job.map.value})
        for (const std::string& name : *names)
            columns.push_back({Aggregate::First, name});
    return columns;
}

Error formBesideJava(const std::string& jobKey, const std::string& formKeys) {
    return settingError(jobKey, fill(Tr::tr("This stage has Java, so it cannot have %1 too."), formKeys));
}

std::vector<ReduceColumn> combineColumns(const Job& job) {
    const std::vector<ReduceColumn>& given = job.combine.form().columns;
    std::vector<ReduceColumn> columns;
    for (const std::string& name : job.map.value) {
        const auto own = std::ranges::find(given, name, &ReduceColumn::field);
        columns.push_back(own == given.end() ? ReduceColumn{Aggregate::Count} : *own);
    }
    return columns;
}

Error locate(const Job& job, const Error& error) {
    Place place = error.place();
    if (!job.origin.lines || !place.file.isEmpty() || place.jobKey.empty())
        return error;
    const std::string table = place.jobKey.substr(0, place.jobKey.find('.'));
    for (const std::string& key : {place.jobKey + "/" + place.jobWord, place.jobKey, table}) {
        if (const auto found = job.origin.lines->find(key); found != job.origin.lines->end()) {
            place.line = found->second + std::max<std::size_t>(place.line, 1) - 1;
            // Code that is written with \n has more lines than it takes in the file.
            if (const auto end = job.origin.lines->find(key + " end"); end != job.origin.lines->end())
                place.line = std::min(place.line, end->second);
            break;
        }
    }
    place.file = job.origin.file;
    return Error(toQString(place.jobKey) + ": " + error.cause(), place);
}

} // namespace shufflescope
