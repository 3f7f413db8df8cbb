#include "engine/trace/form_java.h"

#include "engine/base/text.h"
#include "engine/job/hooks.h"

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

std::string comparison(Type type, const std::string& a, const std::string& b) {
    if (type == Type::Text)
        return format("new Text({}).compareTo(new Text({}))", a, b);
    return format("{}.compare({}, {})",
                  type == Type::Int      ? "Integer"
                  : type == Type::Double ? "Double"
                                         : "Long",
                  a, b);
}

std::string comparatorJava(const FieldComparator& comparator) {
    std::string code;
    for (const auto& part : comparator.parts()) {
        const std::string a = member("a", *part.field);
        const std::string b = member("b", *part.field);
        std::string order =
            part.descending ? comparison(part.field->type, b, a) : comparison(part.field->type, a, b);
        if (mayBeNull(*part.field))
            order = format("{0} == null ? ({1} == null ? 0 : 1)\n    : {1} == null ? -1 : {2}", a, b, order);
        if (&part == &comparator.parts().back())
            return code + format("return {};\n", order);
        code += format("{}c = {};\nif (c != 0) return c;\n", code.empty() ? "int " : "", order);
    }
    return code;
}

std::string literal(const Value& value) {
    if (value.kind == Kind::Double)
        return std::isfinite(value.asDouble()) ? toString(value)
                                               : format("Double.parseDouble(\"{}\")", toString(value));
    if (value.kind != Kind::Text)
        return value.kind == Kind::Int
                   ? toString(value)
                   : format("{}L", value.kind == Kind::Long ? value.number : epochMillis(value.number));
    std::string text = "\"";
    for (const char c : value.text())
        text += c == '"' || c == '\\'                ? std::string{'\\', c}
                : static_cast<std::uint8_t>(c) < ' ' ? format("\\{:03o}", int{c})
                                                     : std::string{c};
    return text + '"';
}

/// A condition that holds for keys which sort before the split point.
std::string isBefore(std::span<const FieldComparator::Part> parts, std::span<const Value> split) {
    const Field& field = *parts[0].field;
    const std::string own = member("key", field);
    const std::string present = mayBeNull(field) ? own + " != null && " : "";
    const std::string order =
        split[0].missing() ? "" : present + comparison(field.type, own, literal(split[0]));
    const std::string before =
        split[0].missing() ? own + " != null" : format("{} {} 0", order, parts[0].descending ? ">" : "<");
    if (split.size() == 1)
        return before;
    return format("{}\n    || {} && ({})", before, split[0].missing() ? own + " == null" : order + " == 0",
                  isBefore(parts.subspan(1), split.subspan(1)));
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
        const std::string hash = field.type == Type::Int      ? own
                                 : field.type == Type::Text   ? format("new Text({}).hashCode()", own)
                                 : field.type == Type::Double ? format("(int) Double.doubleToLongBits({})", own)
                                                              : "(int) " + own;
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

/// Builds a reducer that writes one line for each group.
class GroupReducer {
public:
    explicit GroupReducer(const Trace& trace) : trace_(trace) {}

    std::string code() {
        const std::vector<ReduceColumn> columns = reduceColumns(trace_.job);
        loops_ = std::ranges::any_of(
            columns, [](const ReduceColumn& column) { return column.aggregate != Aggregate::First; });
        Names written;
        for (const ReduceColumn& column : columns)
            written.push_back(
                column.field.empty() ? "n" : add(column.aggregate, trace_.records->field(column.field)));
        const std::string write = format("write({});\n", join(written, ", "));
        if (loops_)
            return format("{}long n = 0;\nfor (Value v : values) {{\n{}  n++;\n}}\n{}", before_, inside_,
                          write);
        return readsValue_ ? format("for (Value v : values) {{\n  {}  break;\n}}\n", write) : write;
    }

private:
    /// Returns the expression to write.
    std::string add(Aggregate aggregate, const Field& field) {
        const bool inKey = trace_.records->inKey(field.name);
        const std::string own = member(inKey ? "key" : "v", field);
        readsValue_ = readsValue_ || !inKey;
        const bool constant = !trace_.job.group.isJava() && contains(trace_.job.group.form().by, field.name);
        if (!loops_ || (aggregate == Aggregate::First && constant) || (aggregate == Aggregate::Last && inKey))
            return own;
        if (mayBeNull(field) || field.type == Type::Date)
            throw Error(fill(Tr::tr("A Java variable cannot hold a date or a missing value as \"%1\" does, so "
                                    "this form has no equal in Java."),
                             excerpt(field.name)));
        if (aggregate == Aggregate::Count)
            return "n";
        const std::string name = format("{}_{}", spelling(aggregate), field.name);
        const bool summed = aggregate == Aggregate::Sum || aggregate == Aggregate::Avg;
        if (summed && field.type == Type::Long && mayOverflow(*field.column))
            throw Error(fill(Tr::tr("A sum of \"%1\" may be too large for a Java long, so this form has no "
                                    "equal in Java."),
                             excerpt(field.name)));
        const bool text = aggregate == Aggregate::List || field.type == Type::Text;
        const std::string declaration = format("{} {} = {};\n",
                                               text                                ? "String"
                                               : summed && field.type == Type::Int ? "long"
                                                                                   : spelling(field.type),
                                               name, text ? "\"\"" : "0");
        if (before_.find(declaration) == std::string::npos) {
            before_ += declaration;
            inside_ += format("  {};\n", update(aggregate, field.type, name, own));
        }
        return aggregate == Aggregate::Avg ? format("(double) {} / n", name) : name;
    }

    static std::string update(Aggregate aggregate, Type type, const std::string& name, const std::string& own) {
        switch (aggregate) {
        case Aggregate::First: return format("if (n == 0) {} = {}", name, own);
        case Aggregate::Last: return format("{} = {}", name, own);
        case Aggregate::List: return format(R"({} += (n == 0 ? "" : ",") + {})", name, own);
        case Aggregate::Min:
        case Aggregate::Max:
            return format("if (n == 0 || {} {} 0) {} = {}", comparison(type, own, name),
                          aggregate == Aggregate::Min ? "<" : ">", name, own);
        default: return format("{} += {}", name, own);
        }
    }

    const Trace& trace_;
    bool loops_ = false;
    bool readsValue_ = false;
    std::string before_;
    std::string inside_;
};

std::string reducerJava(const Trace& trace) {
    if (trace.job.reduce.form().each == Each::Group)
        return GroupReducer(trace).code();
    Names written;
    for (const ReduceColumn& column : reduceColumns(trace.job))
        written.push_back(
            member(trace.records->inKey(column.field) ? "key" : "v", trace.records->field(column.field)));
    const std::string loop = format("for (Value v : values) {{\n  write({});\n", join(written, ", "));
    return trace.job.reduce.form().limit
               ? format("int n = 0;\n{}  if (++n == {}) break;\n}}\n", loop, *trace.job.reduce.form().limit)
               : loop + "}\n";
}

} // namespace

std::string formAsJava(const Trace& trace, java::Hook hook) {
    if (!javaOf(trace.job, hook).empty())
        return javaOf(trace.job, hook);
    if (!trace.records)
        throw Error(Tr::tr("Mend the job first: it has no records yet."));
    switch (hook) {
    case java::Hook::Filter: return "true";
    case java::Hook::Mapper: {
        const Names fields = recordFields(trace.job);
        std::ranges::for_each(fields, javaName);
        return format("emit({});\n", join(fields, ", "));
    }
    case java::Hook::Partitioner: return partitionerJava(trace);
    case java::Hook::Sort: return comparatorJava(FieldComparator(*trace.records, sortFields(trace.job)));
    case java::Hook::Group:
        return trace.job.group.isSet()
                   ? comparatorJava(FieldComparator(*trace.records, trace.job.group.form().by))
                   : formAsJava(trace, java::Hook::Sort);
    case java::Hook::Reducer: return reducerJava(trace);
    }
    Q_UNREACHABLE();
}

} // namespace shufflescope
