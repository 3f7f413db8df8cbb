#include "engine/job/validate.h"

#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/job/edits.h"
#include "engine/job/hooks.h"
#include "engine/job/shuffle_edits.h"

#include <algorithm>
#include <set>

namespace shufflescope {
namespace {

void check(bool holds, const std::string& jobKey, const QString& cause, const std::string& word = {}) {
    if (!holds)
        throw settingError(jobKey, cause, word);
}

void checkDistinct(const Names& names, const std::string& jobKey) {
    std::set<std::string_view> seen;
    for (const std::string& name : names)
        if (!seen.insert(name).second)
            throw settingError(jobKey, fill(Tr::tr("\"%1\" is named twice."), excerpt(name)), name);
}

void checkFieldNames(const std::vector<FieldSpec>& fields, const std::string& jobKey) {
    check(fields.size() <= limits::fields, jobKey,
          fill(Tr::tr("A job can have at most %1 fields."), grouped(limits::fields)));
    for (const FieldSpec& field : fields)
        check(
            !field.name.empty() && SortField::parse(field.name).name == field.name, jobKey,
            Tr::tr(
                "A field needs a name that has no blanks around it and does not end in \" asc\" or \" desc\"."),
            field.name);
    checkDistinct(namesOf(fields), jobKey);
}

void checkInput(const Job& job) {
    const InputSpec& input = job.input;
    check(job.source.paths.empty() == job.source.text.has_value(), "input.path",
          Tr::tr("Give either a path or, as input.text, the data itself."));
    check(!input.separator ||
              (!input.separator->empty() && input.separator->find_first_of("\r\n") == std::string::npos),
          "input.separator", Tr::tr("A separator cannot be empty or hold a line break."));
    check(input.format != Format::Csv || input.separator.value_or("").find('"') == std::string::npos,
          "input.separator", Tr::tr("In CSV, a quote cannot separate columns."));
    check(input.format != Format::Regex || !input.pattern.empty(), "input.pattern",
          Tr::tr("The regex format needs a pattern."));
    check(input.format != Format::Lines || input.fields.empty(), "input.fields",
          Tr::tr("The lines format has no fields of its own: use \"line\", or another format."));
    checkFieldNames(input.fields, "input.fields");
    for (const FieldSpec& field : input.fields) {
        const auto require = [&](bool holds, const QString& cause) {
            check(holds, "input.fields", fill(cause, excerpt(field.name)), field.name);
        };
        if (input.format == Format::Fixed)
            require(field.chars && field.chars->begin < field.chars->end,
                    Tr::tr("In the fixed format, \"%1\" needs chars = [from, to], with from less than to."));
        else
            require(!field.chars,
                    Tr::tr("\"%1\" has chars, which only the fixed format takes. Give it a column."));
        require(field.pattern.empty() || field.type == Type::Date ||
                    (field.pattern == orderPattern && field.type != Type::Text),
                Tr::tr("\"%1\" has a pattern, which only a date takes."));
    }
}

class FieldChecker {
public:
    explicit FieldChecker(const Job& job) : job_(job) {
        for (const FieldSpec& field : mappedFields(job))
            types_.emplace(field.name, field.type);
    }

    Type typeOf(const std::string& name, const std::string& jobKey) const {
        const auto found = types_.find(name);
        if (found != types_.end())
            return found->second;
        throw settingError(jobKey,
                           fill(Tr::tr("There is no field \"%1\". %2"), excerpt(name),
                                suggestion(name, namesOf(mappedFields(job_)))),
                           name);
    }

    void checkFields(const Names& names, const std::string& jobKey) const {
        for (const std::string& name : names)
            typeOf(name, jobKey);
        checkDistinct(names, jobKey);
    }

    void checkKeyFields(const Names& names, const std::string& jobKey) const {
        checkFields(names, jobKey);
        for (const std::string& name : names)
            check(contains(job_.map.key, name), jobKey,
                  fill(Tr::tr("\"%1\" is not in the key, and this stage sees only keys. Add it to map.key."),
                       excerpt(name)),
                  name);
    }

private:
    const Job& job_;
    std::map<std::string, Type> types_;
};

void checkPartition(const Job& job, const FieldChecker& fields) {
    const PartitionSpec& partition = job.partition;
    check(partition.reducers >= 0 && partition.reducers <= limits::reducers, "partition.reducers",
          fill(Tr::tr("Expected a whole number from %1 to %2."), 0, grouped(limits::reducers)));
    fields.checkKeyFields(partition.form().by, "partition.by");
    if (partition.form().method == PartitionMethod::Modulo) {
        const Names by = partitionFields(job);
        const Type type = fields.typeOf(by.front(), "partition.by");
        check(by.size() == 1 && (type == Type::Int || type == Type::Long), "partition.by",
              Tr::tr("Modulo needs exactly one field, of type int or long."));
    }
    if (partition.form().splits.empty())
        return;
    check(partition.form().method == PartitionMethod::Range, "partition.splits",
          Tr::tr("Only the range method takes split points."));
    check(partition.reducers <= 1 || std::ssize(partition.form().splits) == partition.reducers - 1,
          "partition.splits",
          fill(Tr::tr("Wrong number of partitions in keyset: %1 reducers need %2 split points, not %3."),
               partition.reducers, partition.reducers - 1, partition.form().splits.size()));
}

void checkWords(const Job& job) {
    const std::string& name = job.map.words()->field;
    const std::vector<FieldSpec> fields = inputFields(job.input);
    const auto field = std::ranges::find(fields, name, &FieldSpec::name);
    check(field != fields.end(), "map.words",
          fill(Tr::tr("There is no field \"%1\". %2"), excerpt(name), suggestion(name, namesOf(fields))));
    check(field->type == Type::Text, "map.words",
          fill(Tr::tr("\"%1\" is not text, so it has no words."), excerpt(name)));
}

void checkCombine(const Job& job, const FieldChecker& fields) {
    const std::string jobKey = "combine.columns";
    const std::vector<ReduceColumn>& given = job.combine.form().columns;
    Names named;
    for (const ReduceColumn& column : given)
        if (column.aggregate != Aggregate::Count || !column.field.empty())
            named.push_back(column.field);
    fields.checkFields(named, jobKey);
    const auto inValue = [&](const std::string& name) { return contains(job.map.value, name); };
    check(given.size() == job.map.value.size() && std::ranges::all_of(named, inValue), jobKey,
          fill(Tr::tr("A combiner needs one aggregate for each field of the value: (%1)."),
               excerpt(join(job.map.value, ", "))));
    const std::vector<ReduceColumn> columns = combineColumns(job);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Type type = fields.typeOf(job.map.value[i], jobKey);
        check(keepsType(columns[i].aggregate, type), jobKey,
              fill(Tr::tr("A combiner must write the types that the mapper emits, and %1 is no %2."),
                   excerpt(columns[i].toString()), spelling(type)),
              columns[i].toString());
    }
}

void checkReduce(const Job& job, const FieldChecker& fields) {
    check(!job.reduce.form().limit || job.reduce.form().each == Each::Record, "reduce.limit",
          Tr::tr("A limit needs each = \"record\"."));
    for (const ReduceColumn& column : job.reduce.form().columns) {
        const auto require = [&](bool holds, const QString& cause) {
            check(holds, "reduce.columns", fill(cause, excerpt(column.toString())), column.toString());
        };
        require(column.aggregate == Aggregate::First || job.reduce.form().each == Each::Group,
                Tr::tr("%1 sums up a group, so it needs each = \"group\"."));
        if (column.aggregate == Aggregate::Count && column.field.empty())
            continue;
        const Type type = fields.typeOf(column.field, "reduce.columns");
        require(contains(job.map.key, column.field) || contains(job.map.value, column.field),
                Tr::tr("%1 needs a field that never reaches the reducer. Add it to map.key or map.value."));
        if (column.aggregate == Aggregate::Sum || column.aggregate == Aggregate::Avg)
            require(type != Type::Text && type != Type::Date, Tr::tr("%1 needs a field that is a number."));
    }
}

void checkJavaMapper(const MapByJava& mapper) {
    check(!mapper.code.empty() && !mapper.fields.empty(), mapper.code.empty() ? "map.fields" : "map.java",
          Tr::tr("A Java mapper needs both map.java and map.fields, the fields that it emits."));
    checkFieldNames(mapper.fields, "map.fields");
}

void checkJavaFields(const Names& entries) {
    static const Names classes{"String", "Text",         "int",    "Integer", "IntWritable",   "long",
                               "Long",   "LongWritable", "double", "Double",  "DoubleWritable"};
    Names fields;
    for (const std::string& entry : entries) {
        const std::size_t blank = entry.find(' ');
        check(blank != std::string::npos && contains(classes, entry.substr(0, blank)), "java.fields",
              fill(Tr::tr("Expected one of the types %1, then a field's name, such as \"Text city\"."),
                   join(classes, ", ")),
              entry);
        fields.push_back(entry.substr(blank + 1));
    }
    checkDistinct(fields, "java.fields");
}

} // namespace

void validateSettings(const Job& job) {
    checkInput(job);
    if (job.map.isJava())
        checkJavaMapper(job.map.java());
    if (job.map.words())
        checkWords(job);
    const FieldChecker fields(job);
    check(!job.map.key.empty(), "map.key", Tr::tr("The key needs at least one field."));
    fields.checkFields(job.map.key, "map.key");
    fields.checkFields(job.map.value, "map.value");
    checkPartition(job, fields);
    fields.checkKeyFields(namesOf(job.sort.form().by), "sort.by");
    fields.checkKeyFields(job.group.form().by, "group.by");
    if (job.combine.isSet() && !job.combine.isJava())
        checkCombine(job, fields);
    checkReduce(job, fields);
    checkJavaFields(job.java.fields);
}

void validate(const Job& job) {
    validateSettings(job);
    for (const java::Hook hook : allHooks)
        compileHook(job, hook);
}

} // namespace shufflescope
