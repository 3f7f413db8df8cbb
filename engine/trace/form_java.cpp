#include "engine/trace/form_java.h"

#include "engine/base/text.h"
#include "engine/job/form_printer.h"
#include "engine/job/hooks.h"
#include "engine/stages/sort.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace shufflescope {
namespace {

using fmt::format;

const std::string& javaName(const std::string& name) {
    static const QRegularExpression identifier(R"(^[\p{L}_$][\p{L}\p{N}_$]*\z)");
    if (!identifier.match(toQString(name)).hasMatch())
        throw Error(
            fill(Tr::tr("Java cannot name the field \"%1\". Rename it first, with letters, digits and _ only."),
                 excerpt(name)));
    return name;
}

std::string member(std::string_view object, const Field& field) {
    return format("{}.{}", object, javaName(field.name));
}

bool mayBeNull(const Field& field) {
    return field.column->missingFlags() != nullptr;
}

std::string comparatorJava(const Records& records, const std::vector<SortField>& by) {
    return printComparator(by, [&](const SortField& sorted) {
        const Field& field = records.field(sorted.name);
        const std::string a = member("a", field);
        const std::string b = member("b", field);
        std::string order =
            sorted.descending ? printComparison(field.type, b, a) : printComparison(field.type, a, b);
        if (!mayBeNull(field))
            return order;
        return format("{0} == null ? ({1} == null ? 0 : 1)\n    : {1} == null ? -1 : {2}", a, b, order);
    });
}

std::string textLiteral(std::string_view text) {
    std::string code = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\')
            code += {'\\', c};
        else if (static_cast<std::uint8_t>(c) < ' ')
            code += format("\\{:03o}", int{c});
        else
            code += c;
    }
    return code + '"';
}

std::string literal(const Value& value) {
    if (value.kind == Kind::Double)
        return std::isfinite(value.asDouble()) ? toString(value)
                                               : format("Double.parseDouble(\"{}\")", toString(value));
    if (value.kind == Kind::Text)
        return textLiteral(value.text());
    if (value.kind == Kind::Int)
        return toString(value);
    return format("{}L", value.kind == Kind::Long ? value.number : epochMillis(value.number));
}

/// A condition that holds for keys which sort before the split point.
std::string isBefore(std::span<const FieldComparator::Part> parts, std::span<const Value> split) {
    const Field& field = *parts[0].field;
    const std::string own = member("key", field);
    const std::string present = mayBeNull(field) ? own + " != null && " : "";
    const std::string order =
        split[0].missing() ? "" : present + printComparison(field.type, own, literal(split[0]));
    const std::string before =
        split[0].missing() ? own + " != null" : format("{} {} 0", order, parts[0].descending ? ">" : "<");
    if (split.size() == 1)
        return before;
    return format("{}\n    || {} && ({})", before, split[0].missing() ? own + " == null" : order + " == 0",
                  isBefore(parts.subspan(1), split.subspan(1)));
}

std::string hashJava(Type type, const std::string& value) {
    switch (type) {
    case Type::Int: return value;
    case Type::Text: return format("new Text({}).hashCode()", value);
    case Type::Double: return format("(int) Double.doubleToLongBits({})", value);
    case Type::Long:
    case Type::Date: return "(int) " + value;
    }
    Q_UNREACHABLE();
}

std::string partitionerJava(const Trace& trace) {
    Progress progress;
    const Partitioner partitioner(*trace.records, trace.job, progress);
    const auto orZero = [](const Field& field, const std::string& value) {
        return mayBeNull(field) ? format("({} == null ? 0 : {})", member("key", field), value) : value;
    };
    std::string code;
    if (trace.job.partition.form().method == PartitionMethod::Range) {
        if (trace.job.sort.isJava())
            throw Error(Tr::tr("These ranges follow a Java sort comparator, which a partitioner cannot call."));
        for (std::size_t i = 0; i < partitioner.splits().size(); ++i)
            code += format("if ({}) return {};\n", isBefore(partitioner.fields(), partitioner.splits()[i]), i);
        return code + format("return {};\n", partitioner.splits().size());
    }
    for (const auto& part : partitioner.fields()) {
        const Field& field = *part.field;
        const std::string own = member("key", field);
        if (trace.job.partition.form().method == PartitionMethod::Modulo)
            return format("return {};\n",
                          orZero(field, field.type == Type::Int ? own + " % numPartitions"
                                                                : format("(int) ({} % numPartitions)", own)));
        const std::string hash = hashJava(field.type, own);
        code += format("{} {};\n", code.empty() ? "int h =" : "h = 31 * h +", orZero(field, hash));
    }
    return code + "return (h & Integer.MAX_VALUE) % numPartitions;\n";
}

/// Whether some of the column's values could add up to more than a long holds.
bool mayOverflow(const Column& column) {
    const auto addSize = [](double total, std::int64_t cell) {
        return total + std::abs(static_cast<double>(cell));
    };
    return std::accumulate(column.cells(), column.cells() + column.size(), 0.0, addSize) >= 0x1p63;
}

std::string updateJava(Aggregate aggregate, Type type, const std::string& name, const std::string& own) {
    switch (aggregate) {
    case Aggregate::First: return format("if (n == 0) {} = {}", name, own);
    case Aggregate::Last: return format("{} = {}", name, own);
    case Aggregate::List: return format(R"({} += (n == 0 ? "" : ",") + {})", name, own);
    case Aggregate::Min:
    case Aggregate::Max:
        return format("if (n == 0 || {} {} 0) {} = {}", printComparison(type, own, name),
                      aggregate == Aggregate::Min ? "<" : ">", name, own);
    default: return format("{} += {}", name, own);
    }
}

/// `own` reads the column's field from the current record.
JavaSummary summaryJava(const Job& job, const Records& records, const ReduceColumn& column,
                        const std::string& own) {
    const Aggregate aggregate = column.aggregate;
    const Field& field = records.field(column.field);
    const bool constant = contains(job.group.form().by, field.name);
    if ((aggregate == Aggregate::First && constant) ||
        (aggregate == Aggregate::Last && records.inKey(field.name)))
        return {.result = own, .needsCounter = true};
    if (mayBeNull(field) || field.type == Type::Date)
        throw Error(fill(Tr::tr("A Java variable cannot hold a date or a missing value as \"%1\" does, so "
                                "this form has no equal in Java."),
                         excerpt(field.name)));
    if (aggregate == Aggregate::Count)
        return {.result = "n", .needsCounter = true};
    const std::string name = format("{}_{}", spelling(aggregate), field.name);
    const bool summed = aggregate == Aggregate::Sum || aggregate == Aggregate::Avg;
    if (summed && field.type == Type::Long && mayOverflow(*field.column))
        throw Error(fill(Tr::tr("A sum of \"%1\" may be too large for a Java long, so this form has no "
                                "equal in Java."),
                         excerpt(field.name)));
    const bool text = aggregate == Aggregate::List || field.type == Type::Text;
    const Type number = summed && field.type == Type::Int ? Type::Long : field.type;
    return {.result = aggregate == Aggregate::Avg ? format("(double) {} / n", name) : name,
            .declaration =
                text ? format("String {} = \"\"", name) : format("{} {} = 0", spelling(number), name),
            .update = updateJava(aggregate, field.type, name, own),
            .needsCounter = true};
}

std::string currentField(const Records& records, const std::string& name) {
    return member(records.inKey(name) ? "key" : "v", records.field(name));
}

std::string reducerJava(const Job& job, const Records& records) {
    const auto read = [&](const std::string& name) { return currentField(records, name); };
    return printReducer(job, read, [&](const ReduceColumn& column) {
        return summaryJava(job, records, column, read(column.field));
    });
}

std::string combinerJava(const Job& job, const Records& records) {
    if (!job.combine.isSet())
        return "for (Value v : values) {\n  write(key, v);\n}\n";
    const Job asReducer = combinerAsReducer(job);
    const auto read = [&](const std::string& name) { return currentField(records, name); };
    return printReducer(asReducer, read, [&](const ReduceColumn& column) {
        JavaSummary summary = summaryJava(asReducer, records, column, read(column.field));
        // A combiner writes the types that it reads.
        if (column.aggregate == Aggregate::Avg && records.field(column.field).type != Type::Double)
            summary.result = format("(long) ({})", summary.result);
        return summary;
    });
}

std::string mapperJava(const Job& job) {
    Names fields = recordFields(job);
    const MapByWords* const words = job.map.words();
    if (words == nullptr) {
        std::ranges::for_each(fields, javaName);
        return format("emit({});\n", join(fields, ", "));
    }
    const std::string word = words->field == "word" ? "token" : "word";
    for (std::string& field : fields)
        field = field == "word" ? word : "1";
    return format("for (String {0} : {1}.split({2})) {{\n  if (!{0}.isEmpty()) emit({3});\n}}\n", word,
                  javaName(words->field), R"("[ \t\n\r\f]+")", join(fields, ", "));
}

} // namespace

std::string formAsJava(const Trace& trace, java::Hook hook) {
    if (!javaOf(trace.job, hook).empty())
        return javaOf(trace.job, hook);
    if (!trace.records)
        throw Error(Tr::tr("Mend the job first: it has no records yet."));
    switch (hook) {
    case java::Hook::Filter: return "true";
    case java::Hook::Mapper: return mapperJava(trace.job);
    case java::Hook::Partitioner: return partitionerJava(trace);
    case java::Hook::Sort: return comparatorJava(*trace.records, sortFields(trace.job));
    case java::Hook::Group:
        return trace.job.group.isSet() ? comparatorJava(*trace.records, ascendingBy(trace.job.group.form().by))
                                       : formAsJava(trace, java::Hook::Sort);
    case java::Hook::Combiner: return combinerJava(trace.job, *trace.records);
    case java::Hook::Reducer: return reducerJava(trace.job, *trace.records);
    }
    Q_UNREACHABLE();
}

} // namespace shufflescope
