#include "engine/job/form_printer.h"

#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace shufflescope {
namespace {

using fmt::format;

std::string ifThen(const std::string& condition, const std::string& statement, std::string_view margin,
                   const JavaStyle& style) {
    if (style.bracesAfterIf)
        return format("{0}if ({1}) {{\n{0}{2}{3};\n{0}}}\n", margin, condition, style.indent, statement);
    return format("{}if ({}) {};\n", margin, condition, statement);
}

std::string forEachValue(const std::string& body, const JavaStyle& style) {
    return format("for ({} {} : values) {{\n{}}}\n", style.valueClass, style.value, body);
}

std::string writeCall(const Names& cells) {
    return format("write({});\n", join(cells, ", "));
}

std::string printSummaries(const std::vector<ReduceColumn>& columns,
                           const std::function<JavaSummary(const ReduceColumn&)>& summarise,
                           const JavaStyle& style) {
    Names cells;
    Names declared;
    std::string before;
    std::string inside;
    bool counts = false;
    for (const ReduceColumn& column : columns) {
        const JavaSummary summary =
            column.field.empty() ? JavaSummary{.result = std::string(style.counter), .needsCounter = true}
                                 : summarise(column);
        cells.push_back(summary.result);
        counts = counts || summary.needsCounter;
        if (summary.declaration.empty() || contains(declared, summary.declaration))
            continue;
        declared.push_back(summary.declaration);
        before += summary.declaration + ";\n";
        inside += format("{}{};\n", style.indent, summary.update);
    }
    if (counts) {
        before += format("long {} = 0;\n", style.counter);
        inside += format("{}{}++;\n", style.indent, style.counter);
    }
    return before + forEachValue(inside, style) + writeCall(cells);
}

} // namespace

const char* compareMethodOf(Type type) {
    if (type == Type::Int)
        return "Integer.compare";
    return type == Type::Double ? "Double.compare" : "Long.compare";
}

std::string printComparison(Type type, const std::string& a, const std::string& b) {
    if (type == Type::Text)
        return format("new Text({}).compareTo(new Text({}))", a, b);
    return format("{}({}, {})", compareMethodOf(type), a, b);
}

std::string printFirstDifference(const Names& comparisons, const JavaStyle& style) {
    std::string code;
    for (std::size_t i = 0; i + 1 < comparisons.size(); ++i) {
        code += format("{}{} = {};\n", i == 0 ? "int " : "", style.order, comparisons[i]);
        code += ifThen(format("{} != 0", style.order), format("return {}", style.order), "", style);
    }
    return code + format("return {};\n", comparisons.empty() ? "0" : comparisons.back());
}

std::vector<SortField> ascendingBy(const Names& names) {
    std::vector<SortField> fields(names.size());
    std::ranges::transform(names, fields.begin(), [](const std::string& name) { return SortField{name}; });
    return fields;
}

std::string printComparator(const std::vector<SortField>& by,
                            const std::function<std::string(const SortField&)>& compare,
                            const JavaStyle& style) {
    Names comparisons(by.size());
    std::ranges::transform(by, comparisons.begin(), compare);
    return printFirstDifference(comparisons, style);
}

std::string printParsingComparator(const Job& job, const std::vector<SortField>& by,
                                   const std::string& numeric) {
    const std::vector<FieldSpec> specs = mappedFields(job);
    return printComparator(by, [&](const SortField& field) {
        const std::string first = (field.descending ? "b." : "a.") + field.name;
        const std::string second = (field.descending ? "a." : "b.") + field.name;
        if (field.name == numeric)
            return printComparison(Type::Double, format("Double.parseDouble({})", first),
                                   format("Double.parseDouble({})", second));
        return printComparison(std::ranges::find(specs, field.name, &FieldSpec::name)->type, first, second);
    });
}

std::string printReducer(const Job& job, const std::function<std::string(const std::string&)>& read,
                         const std::function<JavaSummary(const ReduceColumn&)>& summarise,
                         const JavaStyle& style) {
    const std::vector<ReduceColumn> columns = reduceColumns(job);
    if (std::ranges::count(columns, Aggregate::First, &ReduceColumn::aggregate) != std::ssize(columns))
        return printSummaries(columns, summarise, style);

    Names cells;
    bool readsValue = false;
    for (const ReduceColumn& column : columns) {
        cells.push_back(read(column.field));
        readsValue = readsValue || !contains(job.map.key, column.field);
    }
    const ReduceByColumns& form = job.reduce.form();
    const std::string write = format("{}{}", style.indent, writeCall(cells));
    if (form.each == Each::Group)
        return readsValue ? forEachValue(format("{}{}break;\n", write, style.indent), style) : writeCall(cells);
    if (!form.limit)
        return forEachValue(write, style);
    const std::string stop =
        ifThen(format("++{} == {}", style.counter, *form.limit), "break", style.indent, style);
    return format("int {} = 0;\n{}", style.counter, forEachValue(write + stop, style));
}

Job combinerAsReducer(Job job) {
    ReduceByColumns form{.each = Each::Group};
    for (const std::string& name : job.map.key)
        form.columns.push_back({.field = name});
    std::ranges::copy(combineColumns(job), std::back_inserter(form.columns));
    job.reduce.rule = form;
    Names sorted;
    if (!job.sort.isJava())
        std::ranges::transform(sortFields(job), std::back_inserter(sorted), &SortField::name);
    job.group = groupBy(sorted);
    return job;
}

} // namespace shufflescope
