#include "tests/hadoop/varied_job.h"

#include "engine/base/text.h"
#include "engine/job/edits.h"
#include "engine/job/hooks.h"
#include "engine/trace/form_java.h"
#include "tests/support/jobs.h"
#include "tests/support/random_job.h"

namespace shufflescope::test {
namespace {

enum class Layout { Csv, CsvWithHeader, Colons, Blanks, Fixed, Regex, Count };

constexpr int fixedWidth = 220;

QString rendered(QString cell, Layout layout) {
    cell.replace(u'\n', u'¶').replace(u'\r', u'\\');
    switch (layout) {
    case Layout::Csv:
    case Layout::CsvWithHeader:
        return cell.contains(u'"') || cell.contains(u',') ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
    case Layout::Blanks: return cell.isEmpty() ? "NA" : cell.replace(u' ', u'_');
    case Layout::Fixed: return cell.leftJustified(fixedWidth);
    default: return cell;
    }
}

void rewriteData(Job& job, Layout layout, std::mt19937& random) {
    const Trace trace = traceOf(job);
    InputSpec& input = job.input;
    const std::string separator = std::array{",", ";", "::", " \t ", "", "~"}[static_cast<std::size_t>(layout)];
    const char* end = std::array{"\n", "\r\n", "\r"}[random() % 3];
    std::string text = layout == Layout::CsvWithHeader ? "\xEF\xBB\xBF"
                                                         "A title\n\n" +
                                                             join(namesOf(input.fields), ";") + end
                                                       : "";
    for (std::size_t row = 0; row < trace.table->rowCount(); ++row) {
        const RowParser parsed = trace.table->reparse(RowId(row));
        Names cells;
        for (std::size_t field = 0; field < input.fields.size(); ++field)
            cells.push_back(rendered(toQString(parsed.cell(field)), layout).toStdString());
        text += join(cells, separator) + end;
        if (random() % 20 == 0)
            text += std::string(job.badRecords == BadRecords::Skip ? "a short line" : "  ") + end;
    }
    job.source.text = text;
    input.format = std::array{Format::Csv,   Format::Csv,   Format::Split,
                              Format::Split, Format::Fixed, Format::Regex}[static_cast<std::size_t>(layout)];
    input.separator =
        input.hasColumns() ? std::optional(layout == Layout::Blanks ? " " : separator) : std::nullopt;
    input.header = input.hasColumns() ? std::optional(layout == Layout::CsvWithHeader) : std::nullopt;
    input.skip = layout == Layout::CsvWithHeader ? 2 : 0;
    input.decimal = Decimal::Point;
    for (std::size_t i = 0; i < input.fields.size(); ++i) {
        if (layout == Layout::Fixed)
            input.fields[i].chars = Range{i * fixedWidth, (i + 1) * fixedWidth};
        if (layout == Layout::Regex)
            input.pattern += (i == 0 ? "^(?<" : "~(?<") + input.fields[i].name + ">[^~]*)";
    }
}

/// With the row's number last in the sort, no two keys tie.
void settleTies(Job& job) {
    job.partition.editForm().by = partitionFields(job);
    job.group = groupBy(groupFields(job));
    std::vector<SortField> by = sortFields(job);
    by.push_back({"row"});
    job.map.key.emplace_back("row");
    std::erase(job.map.value, "row");
    job.sort.editForm().by = by;
}

void turnIntoJava(Job& job, std::mt19937& random) {
    const Trace forms = traceOf(job);
    for (const java::Hook hook : allHooks) {
        try {
            if (random() % 3 == 0)
                setJava(job, hook, formAsJava(forms, hook));
        } catch (const Error&) {
            continue; // Not every form has an equal in Java.
        }
    }
    if (random() % 4 == 0)
        job.map.where = "row % 5 != 2 && !line.endsWith(\"7\") && offset != 64 && file.length() > 3";
    if (random() % 6 == 0) {
        setJava(job, java::Hook::Reducer,
                "calls++; for (Value v : values) write(calls, key, v, \"é\\\"\" + calls / 2.0);");
        job.reduce.editJava().state = "int calls;";
        job.reduce.editJava().cleanup = "write(String.format(\"%03d calls\", calls));";
    }
}

Job wordsJob(std::mt19937& random) {
    // The long ones take two and three bytes for their length.
    const Names words{"the", "cat", "é", "a\vb", "\U0001F600", std::string(200, 'x'), std::string(300, 'y')};
    const Names blanks{" ", "  ", "\t", "\f", "\n", "\r\n", " \n\n "};
    std::string text;
    for (std::size_t count = 20 + random() % 100; count > 0; --count) {
        text += words[random() % words.size()];
        text += blanks[random() % blanks.size()];
    }
    Job job{.source = {.text = text}};
    job.map = {.key = {"word"}, .value = {"n"}, .rule = MapByWords{"line"}};
    return job;
}

/// Every aggregate that each field's type can hold, but for sums that would overflow.
CombineByColumns anyCombiner(const Job& job, std::mt19937& random) {
    const std::vector<FieldSpec> fields = mappedFields(job);
    CombineByColumns form;
    for (const std::string& name : job.map.value) {
        const Type type = std::ranges::find(fields, name, &FieldSpec::name)->type;
        std::vector choices{Aggregate::First, Aggregate::Last, Aggregate::Min, Aggregate::Max};
        if (type == Type::Text)
            choices.push_back(Aggregate::List);
        else if (type != Type::Date)
            choices.insert(choices.end(), {Aggregate::Count, Aggregate::Avg});
        if (type == Type::Double || name == "row" || name == "n")
            choices.insert(choices.end(), 3, Aggregate::Sum);
        const Aggregate aggregate = choices[random() % choices.size()];
        form.columns.push_back({aggregate, aggregate == Aggregate::Count ? "" : name});
    }
    return form;
}

ReduceByColumns orderlessReducer(const Job& job) {
    ReduceByColumns form{.each = Each::Group, .columns = {{Aggregate::Count}}};
    for (const std::string& name : recordFields(job))
        form.columns.insert(form.columns.end(), {{Aggregate::Min, name}, {Aggregate::Max, name}});
    form.columns.push_back({Aggregate::Sum, job.map.value.back()});
    return form;
}

} // namespace

Job shufflingJob(unsigned seed) {
    std::mt19937 random(seed);
    Job job = wordsJob(random);
    if (seed % 3 != 0) {
        std::vector<Type> types(2 + random() % 3);
        for (Type& type : types)
            type = static_cast<Type>(random() % 5);
        job = RandomJob(seed, types, 20 + random() % 60, 3).job;
        rewriteData(job, static_cast<Layout>(random() % static_cast<unsigned>(Layout::Count)), random);
    }
    job.shuffle.tasks = 2 + random() % (seed % 5 == 0 ? 20 : 4);
    job.partition = {.reducers = seed % 4 == 3 ? 0 : 1 + static_cast<int>(random() % 3)};
    job.group = {};
    job.reduce.rule = orderlessReducer(job);
    if (seed % 8 != 6)
        job.combine.rule = anyCombiner(job, random);
    const Trace forms = traceOf(job);
    for (const java::Hook hook : {java::Hook::Mapper, java::Hook::Combiner}) {
        try {
            if (random() % 2 == 0 && (hook == java::Hook::Mapper || job.combine.isSet()))
                setJava(job, hook, formAsJava(forms, hook));
        } catch (const Error&) {
            continue; // Not every form has an equal in Java.
        }
    }
    return job;
}

Job variedJob(unsigned seed) {
    std::mt19937 random(seed);
    Job job = RandomJob(seed).job;
    job.badRecords = random() % 3 == 0 ? BadRecords::Skip : BadRecords::Stop;
    rewriteData(job, static_cast<Layout>(seed % static_cast<unsigned>(Layout::Count)), random);
    if (job.partition.form().splits.empty())
        job.partition.reducers = 1 + static_cast<int>(random() % 8);
    if (job.partition.form().splits.empty() && random() % 6 == 0)
        job.partition = {.reducers = job.partition.reducers,
                         .rule = PartitionByFields{.method = PartitionMethod::Range}};
    if (random() % 5 != 0)
        settleTies(job);
    turnIntoJava(job, random);
    return job;
}

} // namespace shufflescope::test
