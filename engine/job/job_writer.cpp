#include "engine/job/job_file.h"

#include "engine/base/text.h"
#include "engine/job/uri.h"

#include <QDir>

#include <toml++/toml.h>

#include <sstream>

namespace shufflescope {
namespace {

/// A TOML string. Text of several lines keeps them; patterns keep their backslashes.
std::string quoted(const std::string& text) {
    const bool printable = std::ranges::all_of(text, [](char c) {
        return c == '\n' || c == '\t' || (static_cast<unsigned char>(c) >= ' ' && c != '\x7f');
    });
    if (printable && text.find('\n') != std::string::npos && text.find("''") == std::string::npos &&
        !text.ends_with('\''))
        return "'''\n" + text + "'''";
    if (printable && text.find_first_of("\\\"") != std::string::npos &&
        text.find_first_of("'\n\t") == std::string::npos)
        return "'" + text + "'";
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
    return out.str();
}

template <class Entry, class ToToml>
std::string list(const std::vector<Entry>& entries, ToToml toToml) {
    Names parts(entries.size());
    std::ranges::transform(entries, parts.begin(), toToml);
    return "[" + join(parts, ", ") + "]";
}

std::string fieldToml(const FieldSpec& field) {
    std::string text = "{ name = " + quoted(field.name) + ", type = " + quoted(spelling(field.type));
    if (const auto* number = std::get_if<std::size_t>(&field.column))
        text += ", column = " + std::to_string(*number);
    if (const auto* name = std::get_if<std::string>(&field.column))
        text += ", column = " + quoted(*name);
    if (field.chars)
        text +=
            ", chars = [" + std::to_string(field.chars->begin) + ", " + std::to_string(field.chars->end) + "]";
    if (!field.pattern.empty())
        text += ", pattern = " + quoted(field.pattern);
    return text + " }";
}

/// Writes keys in the order of the stages, which toml++ would sort by name. Empty values and tables are left
/// out.
class Writer {
public:
    void table(std::string name) { pendingTable_ = std::move(name); }

    void raw(std::string_view key, const std::string& toml) {
        if (!pendingTable_.empty())
            out += "\n[" + std::exchange(pendingTable_, {}) + "]\n";
        out += std::string(key) + " = " + toml + "\n";
    }

    void put(std::string_view key, const std::string& text) {
        if (!text.empty())
            raw(key, quoted(text));
    }

    template <class Entry>
    void put(std::string_view key, const std::vector<Entry>& entries) {
        if (entries.empty())
            return;
        if constexpr (std::is_same_v<Entry, std::string>) {
            raw(key, list(entries, quoted));
        } else if constexpr (std::is_same_v<Entry, FieldSpec>) {
            std::string lines;
            for (const FieldSpec& field : entries)
                lines += "  " + fieldToml(field) + ",\n";
            raw(key, "[\n" + lines + "]");
        } else {
            raw(key, list(entries, [](const Entry& entry) { return quoted(entry.toString()); }));
        }
    }

    template <class T>
    void put(std::string_view key, const std::optional<T>& value) {
        if (!value)
            return;
        if constexpr (std::is_same_v<T, bool>)
            raw(key, *value ? "true" : "false");
        else if constexpr (std::is_enum_v<T>)
            raw(key, quoted(spelling(*value)));
        else if constexpr (std::is_integral_v<T>)
            raw(key, std::to_string(*value));
        else
            raw(key, quoted(*value));
    }

    template <class T>
    void putUnless(std::string_view key, const T& value, const T& usual) {
        put(key, value == usual ? std::nullopt : std::optional(value));
    }

    std::string out;

private:
    std::string pendingTable_;
};

void writeInput(const Job& job, const QString& folder, Writer& writer) {
    writer.table("input");
    Names paths;
    for (const QString& path : job.source.paths) {
        const QString absolute = QFileInfo(path).absoluteFilePath();
        const QString local = folder.isEmpty() ? absolute : QDir(folder).relativeFilePath(absolute);
        paths.push_back((isUri(path) ? path : local).toStdString());
    }
    if (paths.size() == 1)
        writer.put("path", paths[0].empty() ? "." : paths[0]);
    else
        writer.put("path", paths);
    writer.put("format", spelling(job.input.format));
    writer.put("encoding", job.source.encoding);
    writer.put("separator", job.input.separator);
    writer.put("skip_initial_space", job.input.skipInitialSpace);
    writer.put("header", job.input.header);
    writer.put("skip", job.input.skip);
    writer.put("pattern", job.input.pattern);
    writer.put("decimal", job.input.decimal);
    writer.put("date_order", job.input.dateOrder);
    writer.putUnless("bad_records", job.badRecords, BadRecords::Stop);
    writer.put("fields", job.input.fields);
    writer.put("text", job.source.text.copy());
}

} // namespace

std::string formatJob(const Job& job, const QString& folder) {
    Writer writer;
    writer.raw("version", std::to_string(jobFormatVersion));
    writer.put("title", job.title);
    writeInput(job, folder, writer);

    writer.table("map");
    writer.put("where", job.map.where);
    writer.put("fields", job.map.java().fields);
    writer.put("java", job.map.java().code);
    if (job.map.words())
        writer.put("words", job.map.words()->field);
    writer.put("key", job.map.key);
    writer.put("value", job.map.value);
    writer.put("tasks", job.shuffle.tasks);
    writer.put("spill", job.shuffle.spill);

    writer.table("partition");
    writer.putUnless("reducers", job.partition.reducers, 1);
    writer.putUnless("method", job.partition.form().method, PartitionMethod::Hash);
    writer.put("by", job.partition.form().by);
    writer.put("java", job.partition.java().code);
    if (!job.partition.form().splits.empty())
        writer.raw("splits", list(job.partition.form().splits, [](const SplitPoint& split) {
                       return split.size() == 1 ? quoted(split[0]) : list(split, quoted);
                   }));

    writer.table("sort");
    writer.put("by", job.sort.form().by);
    writer.put("java", job.sort.java().code);
    writer.putUnless<std::size_t>("ties", job.sort.ties, 0);

    writer.table("combine");
    // With no value, a combiner without columns keeps one of each key.
    if (job.combine.isSet() && !job.combine.isJava())
        writer.raw("columns", list(job.combine.form().columns,
                                   [](const ReduceColumn& column) { return quoted(column.toString()); }));
    writer.put("java", job.combine.java().code);

    writer.table("copy");
    if (!job.shuffle.fetchOrder.empty())
        writer.raw("order",
                   list(job.shuffle.fetchOrder, [](std::size_t task) { return std::to_string(task); }));

    writer.table("group");
    writer.put("by", job.group.form().by);
    writer.put("java", job.group.java().code);

    writer.table("reduce");
    writer.putUnless("each", job.reduce.form().each, Each::Record);
    writer.put("limit", job.reduce.form().limit);
    writer.put("columns", job.reduce.form().columns);
    writer.put("state", job.reduce.java().state);
    writer.put("java", job.reduce.java().code);
    writer.put("cleanup", job.reduce.java().cleanup);

    writer.table("check");
    writer.put("allow", job.allowedFindings);

    writer.table("java");
    writer.put("fields", job.java.fields);
    writer.put("assume", job.java.assume);

    writer.table("output");
    writer.putUnless<std::string>("separator", job.outputSeparator, "\t");
    return writer.out;
}

} // namespace shufflescope
