#include "engine/hadoop/stage_classes.h"

#include "engine/base/text.h"
#include "engine/job/form_printer.h"
#include "engine/job/hooks.h"
#include "engine/stages/sort.h"

#include <fmt/format.h>

#include <algorithm>

namespace shufflescope::hadoop {
namespace {

constexpr JavaStyle exported{.indent = "    ",
                             .bracesAfterIf = true,
                             .valueClass = "JobValue",
                             .value = "value",
                             .counter = "count",
                             .order = "order"};

std::string comparison(bool descending, const std::string& a, const std::string& b) {
    return fmt::format("Fields.compare{}({}, {})", descending ? "Descending" : "", a, b);
}

std::string compareBy(const JavaFields& fields, const std::vector<SortField>& by, const char* a,
                      const char* b) {
    const auto compare = [&](const SortField& field) {
        const std::string& id = findField(fields, field.name)->id;
        return comparison(field.descending, a + id, b + id);
    };
    return printComparator(by, compare, exported);
}

} // namespace

StageClasses::StageClasses(const Trace& trace)
    : trace_(trace), job_(trace.job), key_(javaFields(trace.records->key)),
      value_(javaFields(trace.records->value)) {}

java::Printed StageClasses::printed(java::Hook hook) {
    if (javaOf(job_, hook).empty())
        return {};
    const bool reducer = hook == java::Hook::Reducer;
    const java::Printed code = java::print(hook,
                                           {javaOf(job_, hook), reducer ? job_.reduce.java().state : "",
                                            reducer ? job_.reduce.java().cleanup : ""},
                                           signatureOf(job_));
    release_ = std::max(release_, code.release);
    return code;
}

std::string StageClasses::member(const std::string& name) const {
    const JavaField* inKey = findField(key_, name);
    return inKey ? "key." + inKey->id : "value." + findField(value_, name)->id;
}

std::string StageClasses::tuple(const std::string& name, const JavaFields& fields) const {
    Blanks blanks{{"class", name}, {"key", &fields == &key_ ? "yes" : ""}, {"fields", declarations(fields)}};
    Names ids;
    Names names;
    for (const JavaField& field : fields) {
        blanks["write"] += fmt::format("Fields.write(out, this.{});\n", field.id);
        blanks["read"] += fmt::format("this.{} = Fields.read{}(in);\n", field.id, field.javaType());
        ids.push_back(field.id);
        names.push_back(field.name);
    }
    blanks["compare"] = compareBy(fields, ascendingBy(names), "this.", "other.");
    blanks["list"] = fmt::format("{{{}}}", join(ids, ", "));
    return fillTemplate("JobKey.java", blanks);
}

std::string StageClasses::mapper() {
    const java::Printed filter = printed(java::Hook::Filter);
    const java::Printed own = printed(java::Hook::Mapper);
    const bool isJava = job_.map.isJava();
    const bool reduces = job_.partition.reducers > 0;
    const JavaFields mapped = javaFields(mappedFields(job_));
    Blanks blanks{{"members", filter.members + own.members},
                  {"filter", filter.body},
                  {"java", isJava && own.body.empty() ? "// It emits nothing." : own.body},
                  {"output", reduces ? "JobKey, JobValue" : "Text, NullWritable"},
                  {"separator", reduces ? "" : java::literal(job_.outputSeparator)}};
    if (const MapByWords* const words = job_.map.words())
        blanks["java"] = fmt::format("StringTokenizer words = new StringTokenizer(row.{});\n"
                                     "while (words.hasMoreTokens()) {{\n"
                                     "    emit(words.nextToken(), 1);\n"
                                     "}}\n",
                                     findField(javaFields(inputFields(job_.input)), words->field)->id);
    Names parameters;
    for (const JavaField& field : mapped)
        parameters.push_back(field.javaType() + " " + field.id);
    blanks["parameters"] = join(parameters, ", ");
    for (const JavaFields* fields : {&key_, &value_}) {
        for (const JavaField& field : *fields) {
            std::string from = (job_.map.keepsRows() ? "row." : "") + findField(mapped, field.name)->id;
            if (isJava && field.type == Type::Date)
                from = fmt::format("Moment.styled({}, {})", from,
                                   dateStyle(trace_.records->field(field.name).column->kind()));
            blanks["assign"] +=
                fmt::format("this.{}.{} = {};\n", fields == &key_ ? "outKey" : "outValue", field.id, from);
        }
    }
    return fillTemplate("JobMapper.java", blanks);
}

Blanks StageClasses::ranges(Progress& progress) const {
    const bool made = trace_.partitions && trace_.partitions->partitioner;
    const Partitioner partitioner =
        made ? *trace_.partitions->partitioner : Partitioner(*trace_.records, job_, progress);
    constexpr std::size_t mostSplits = 1000; // A Java method holds at most 64 KB.
    if (partitioner.splits().size() > mostSplits)
        throw settingError("partition.reducers",
                           fill(Tr::tr("An exported job can have at most %1 split points."), mostSplits));
    Blanks blanks{{"ranges", "yes"}};
    for (const Partitioner::Split& split : partitioner.splits()) {
        Names values(split.size());
        std::ranges::transform(split, values.begin(), valueLiteral);
        blanks["splits"] += fmt::format("{{{}}},\n", join(values, ", "));
    }
    const bool followsJava =
        job_.sort.isJava() && job_.partition.form().by.empty() && job_.partition.form().splits.empty();
    std::string start = "JobKey start = new JobKey();\n";
    Names comparisons;
    for (const auto& [own, descending] : partitioner.fields()) {
        const std::size_t i = comparisons.size();
        const JavaField& field = *findField(key_, own->name);
        const std::string split = fmt::format("({}) split[{}]", field.javaType(), i);
        start += fmt::format("start.{} = {};\n", field.id, split);
        const std::string compared = comparison(descending, "key." + field.id, split);
        comparisons.push_back(i == 0 ? compared : fmt::format("split.length <= {} ? 0 : {}", i, compared));
    }
    blanks["members"] = followsJava ? "private final SortComparator sort = new SortComparator();" : "";
    blanks["body"] =
        followsJava ? start + "return sort.compare(key, start);" : printFirstDifference(comparisons, exported);
    return blanks;
}

std::string StageClasses::partitioner(Progress& progress) {
    const java::Printed own = printed(java::Hook::Partitioner);
    Blanks blanks{{"members", own.members}, {"body", own.body}};
    Names by = partitionFields(job_);
    std::ranges::transform(by, by.begin(), [this](const std::string& name) { return member(name); });
    if (!job_.partition.isJava() && job_.partition.form().method == PartitionMethod::Range)
        blanks = ranges(progress);
    else if (!job_.partition.isJava() && job_.partition.form().method == PartitionMethod::Modulo)
        blanks["body"] =
            fmt::format("return {0} == null ? 0 : (int) ({0}.longValue() % numPartitions);", by[0]);
    else if (!job_.partition.isJava())
        blanks["body"] = fmt::format("return (Fields.hash{}({}) & Integer.MAX_VALUE) % numPartitions;",
                                     by.size() > 1 ? "All" : "", join(by, ", "));
    return fillTemplate("JobPartitioner.java", blanks);
}

std::string StageClasses::sortComparator() {
    const java::Printed own = printed(java::Hook::Sort);
    return fillTemplate(
        "Comparator.java",
        {{"class", "SortComparator"},
         {"sort", "yes"},
         {"members", own.members},
         {"body", !job_.sort.isJava() ? compareBy(key_, sortFields(job_), "a.", "b.") : own.body}});
}

std::string StageClasses::groupingComparator() {
    const java::Printed own = printed(java::Hook::Group);
    return fillTemplate(
        "Comparator.java",
        {{"class", "GroupingComparator"},
         {"members", own.members},
         {"body",
          !job_.group.isJava() ? compareBy(key_, ascendingBy(job_.group.form().by), "a.", "b.") : own.body}});
}

std::string StageClasses::formReducer(const Job& job) const {
    const std::vector<ReduceColumn> columns = reduceColumns(job);
    const JavaFields fields = javaFields(mappedFields(job_));
    const auto read = [this](const std::string& name) { return member(name); };
    const auto summarise = [&](const ReduceColumn& column) {
        if (column.aggregate == Aggregate::First && contains(job.group.form().by, column.field))
            return JavaSummary{.result = member(column.field)};
        const JavaField& field = *findField(fields, column.field);
        const bool listed = std::ranges::count(columns, ReduceColumn{Aggregate::List, column.field}) > 0;
        return JavaSummary{.result = fmt::format("{}Values.{}()", field.id, spelling(column.aggregate)),
                           .declaration = fmt::format("Summary<{}> {}Values = new Summary<>({})",
                                                      field.javaType(), field.id, listed),
                           .update = fmt::format("{}Values.add({})", field.id, member(column.field))};
    };
    return printReducer(job, read, summarise, exported);
}

std::string StageClasses::combiner() {
    const java::Printed own = printed(java::Hook::Combiner);
    Blanks blanks{{"members", own.members},
                  {"body", job_.combine.isJava() ? own.body : formReducer(combinerAsReducer(job_))}};
    for (const JavaFields* fields : {&key_, &value_})
        for (const JavaField& field : *fields)
            blanks["assign"] += fmt::format("{}.{} = fields.next{}();\n", fields == &key_ ? "key" : "value",
                                            field.id, field.javaType());
    return fillTemplate("JobCombiner.java", blanks);
}

std::string StageClasses::reducer() {
    const java::Printed own = printed(java::Hook::Reducer);
    Blanks blanks{{"members", own.members},
                  {"body", own.body},
                  {"cleanup", own.cleanup},
                  {"separator", java::literal(job_.outputSeparator)}};
    if (!job_.reduce.isJava())
        blanks["body"] = formReducer(job_);
    return fillTemplate("JobReducer.java", blanks);
}

} // namespace shufflescope::hadoop
