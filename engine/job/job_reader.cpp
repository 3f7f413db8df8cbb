#include "engine/job/job_file.h"

#include "engine/base/limits.h"
#include "engine/job/finding_ids.h"
#include "engine/job/toml_table.h"
#include "engine/job/uri.h"
#include "engine/job/validate.h"

#include <QDir>

#include <sstream>

namespace shufflescope {
namespace {

using Lines = std::map<std::string, std::size_t>;

void recordLines(const toml::table& table, const std::string& prefix, Lines& lines) {
    for (const auto& [key, node] : table) {
        const std::string name = prefix + std::string(key.str());
        lines[name] = node.source().begin.line;
        if (node.is_string())
            lines[name + " end"] = node.source().end.line;
        if (node.is_table())
            recordLines(*node.as_table(), name + ".", lines);
        // A multi-line string usually starts on the line after its quotes, so count back from its end.
        if (const auto text = node.value_exact<std::string>(); text && node.source().end.line > lines[name])
            lines[name] = std::max<std::int64_t>(node.source().begin.line,
                                                 node.source().end.line - std::ranges::count(*text, '\n'));
        if (!node.is_array())
            continue;
        for (const toml::node& entry : *node.as_array()) {
            const auto word = entry.is_table() ? (*entry.as_table())["name"].value<std::string>()
                                               : entry.value<std::string>();
            lines[name + "/" + word.value_or("?")] = entry.source().begin.line;
        }
    }
}

Range readChars(const TomlTable& field) {
    const toml::array* pair = field.node("chars")->as_array();
    const auto at = [&](std::size_t i) { return (*pair)[i].value_exact<std::int64_t>().value_or(-1); };
    if (!pair || pair->size() != 2 || at(0) < 0 || at(1) <= at(0))
        throw field.error("chars", Tr::tr("Expected [from, to], counted from 0, with from less than to."));
    return {static_cast<std::size_t>(at(0)), static_cast<std::size_t>(at(1))};
}

FieldSpec readField(const TomlTable& table) {
    FieldSpec field{.name = table.requiredText("name"),
                    .type = table.choice<Type>("type").value_or(Type::Text),
                    .pattern = table.text("pattern").value_or("")};
    if (table.has("column") && table.node("column")->is_string())
        field.column = *table.text("column");
    else if (table.has("column"))
        field.column = *table.number("column", 1, limits::fields);
    if (table.has("chars"))
        field.chars = readChars(table);
    return field;
}

void readInput(const TomlTable& top, const QDir& folder, Job& job) {
    const TomlTable input =
        top.table("input", {"path", "text", "format", "separator", "header", "pattern", "skip", "encoding",
                            "bad_records", "decimal", "date_order", "fields", "skip_initial_space"});
    for (const std::string& path : input.texts("path"))
        job.source.paths.push_back(isUri(toQString(path))
                                       ? toQString(path)
                                       : QDir::cleanPath(folder.filePath(withoutFileScheme(toQString(path)))));
    job.source.text = input.text("text");
    job.source.encoding = input.text("encoding").value_or("");
    input.require("format");
    job.input = {.format = *input.choice<Format>("format"),
                 .separator = input.text("separator"),
                 .skipInitialSpace = input.flag("skip_initial_space"),
                 .header = input.flag("header"),
                 .skip = input.number("skip", 0, limits::records),
                 .pattern = input.text("pattern").value_or(""),
                 .decimal = input.choice<Decimal>("decimal"),
                 .dateOrder = input.choice<DateOrder>("date_order")};
    for (const TomlTable& field : input.tables("fields", {"name", "type", "column", "chars", "pattern"}))
        job.input.fields.push_back(readField(field));
    job.badRecords = input.choice<BadRecords>("bad_records").value_or(BadRecords::Stop);
}

std::string splitText(const toml::node& node, const TomlTable& partition) {
    if (node.is_string())
        return node.as_string()->get();
    if (!node.is_value() || node.is_boolean())
        throw partition.error("splits", Tr::tr("Expected a list of values, or a list of lists of values."));
    std::ostringstream text;
    node.visit([&](const auto& value) { text << value; });
    return node.is_integer() ? std::to_string(node.as_integer()->get()) : text.str();
}

std::vector<SplitPoint> readSplits(const TomlTable& partition) {
    std::vector<SplitPoint> splits;
    if (!partition.has("splits"))
        return splits;
    if (!partition.node("splits")->is_array())
        throw partition.error("splits", Tr::tr("Expected a list of values, or a list of lists of values."));
    for (const toml::node& entry : *partition.node("splits")->as_array()) {
        SplitPoint& split = splits.emplace_back();
        if (!entry.is_array())
            split.push_back(splitText(entry, partition));
        else
            for (const toml::node& part : *entry.as_array())
                split.push_back(splitText(part, partition));
    }
    return splits;
}

// A stage is a form or Java. A file that gives both is refused, because one of them would be ignored.

MapSpec readMap(const TomlTable& table) {
    MapSpec map{
        .key = table.texts("key"), .value = table.texts("value"), .where = table.text("where").value_or("")};
    MapByJava java{.code = table.text("java").value_or("")};
    for (const TomlTable& field : table.tables("fields", {"name", "type"}))
        java.fields.push_back(readField(field));
    // validateSettings refuses a Java mapper that has only one of the two.
    if (java != MapByJava() && table.has("words"))
        throw formBesideJava("map.java", "words");
    if (java != MapByJava())
        map.rule = java;
    else if (table.has("words"))
        map.rule = MapByWords{*table.text("words")};
    return map;
}

ShuffleSpec readShuffle(const TomlTable& map, const TomlTable& copy) {
    ShuffleSpec shuffle{map.number("tasks", 1, limits::mapTasks), map.number("spill", 1, limits::records)};
    if (!copy.has("order"))
        return shuffle;
    const QString expected = Tr::tr("Expected a list of map tasks, such as [2, 0, 1].");
    if (!copy.node("order")->is_array())
        throw copy.error("order", expected);
    for (const toml::node& entry : *copy.node("order")->as_array()) {
        const std::int64_t task = entry.value_exact<std::int64_t>().value_or(-1);
        if (task < 0)
            throw copy.error("order", expected);
        shuffle.fetchOrder.push_back(static_cast<std::size_t>(task));
    }
    return shuffle;
}

CombineSpec readCombine(const TomlTable& top) {
    const TomlTable table = top.table("combine", {"columns", "java"});
    const JavaCode java{table.text("java").value_or("")};
    if (!java.code.empty() && table.has("columns"))
        throw formBesideJava("combine.java", "columns");
    if (!java.code.empty())
        return {.rule = java};
    if (!table.has("columns"))
        return {};
    CombineByColumns form;
    try {
        std::ranges::transform(table.texts("columns"), std::back_inserter(form.columns), ReduceColumn::parse);
    } catch (const Error& error) {
        throw error.place().file.isEmpty() ? settingError("combine.columns", error.cause()) : error;
    }
    return {.rule = form};
}

PartitionSpec readPartition(const TomlTable& top) {
    const TomlTable table = top.table("partition", {"reducers", "method", "by", "splits", "java"});
    const auto reducers = static_cast<int>(table.number("reducers", 0, limits::reducers).value_or(1));
    const PartitionByFields form{.method =
                                     table.choice<PartitionMethod>("method").value_or(PartitionMethod::Hash),
                                 .by = table.texts("by"),
                                 .splits = readSplits(table)};
    const JavaCode java{table.text("java").value_or("")};
    if (java.code.empty())
        return {.reducers = reducers, .rule = form};
    if (!form.by.empty() || form.method != PartitionMethod::Hash)
        throw formBesideJava("partition.java", "method, by");
    if (!form.splits.empty())
        throw settingError("partition.splits", Tr::tr("Only the range method takes split points."));
    return {.reducers = reducers, .rule = java};
}

SortSpec readSort(const TomlTable& top) {
    const TomlTable table = top.table("sort", {"by", "java", "ties"});
    const JavaCode java{table.text("java").value_or("")};
    const std::size_t ties = table.number("ties", 0, limits::records).value_or(0);
    SortByFields form;
    for (const std::string& field : table.texts("by"))
        form.by.push_back(SortField::parse(field));
    if (java.code.empty())
        return {.rule = form, .ties = ties};
    if (!form.by.empty())
        throw formBesideJava("sort.java", "by");
    return {.rule = java, .ties = ties};
}

GroupSpec readGroup(const TomlTable& top) {
    const TomlTable table = top.table("group", {"by", "java"});
    const Names by = table.texts("by");
    const JavaCode java{table.text("java").value_or("")};
    if (java.code.empty())
        return groupBy(by);
    if (!by.empty())
        throw formBesideJava("group.java", "by");
    return {.rule = java};
}

ReduceSpec readReduce(const TomlTable& top) {
    const TomlTable table = top.table("reduce", {"each", "limit", "columns", "java", "state", "cleanup"});
    ReduceByColumns form{.each = table.choice<Each>("each").value_or(Each::Record),
                         .limit = table.number("limit", 1, limits::records)};
    const ReduceByJava java{.code = table.text("java").value_or(""),
                            .state = table.text("state").value_or(""),
                            .cleanup = table.text("cleanup").value_or("")};
    for (const std::string& column : table.texts("columns"))
        form.columns.push_back(ReduceColumn::parse(column));
    if (java == ReduceByJava())
        return {.rule = form};
    if (java.code.empty())
        throw settingError(java.state.empty() ? "reduce.cleanup" : "reduce.state",
                           Tr::tr("State and cleanup belong to a Java reducer, so they need reduce.java."));
    if (form.limit || !form.columns.empty())
        throw formBesideJava("reduce.java", "limit, columns");
    return {.rule = java};
}

Names readAllowedFindings(const TomlTable& top) {
    Names ids = top.table("check", {"allow"}).texts("allow");
    for (const std::string& id : ids)
        if (!contains(findingIds(), id))
            throw settingError(
                "check.allow",
                fill(Tr::tr("There is no finding \"%1\". %2"), excerpt(id), suggestion(id, findingIds()))
                    .trimmed(),
                id);
    return ids;
}

void readStages(const TomlTable& top, Job& job) {
    const TomlTable map =
        top.table("map", {"key", "value", "where", "fields", "java", "words", "tasks", "spill"});
    job.map = readMap(map);
    job.shuffle = readShuffle(map, top.table("copy", {"order"}));
    job.combine = readCombine(top);
    job.allowedFindings = readAllowedFindings(top);
    job.partition = readPartition(top);
    job.sort = readSort(top);
    job.group = readGroup(top);
    job.reduce = readReduce(top);

    const TomlTable java = top.table("java", {"fields", "assume"});
    job.java = {.fields = java.texts("fields"), .assume = java.texts("assume")};

    job.outputSeparator = top.table("output", {"separator"}).text("separator").value_or("\t");
}

} // namespace

bool isJobFile(const QString& path) {
    return path.endsWith(".toml", Qt::CaseInsensitive);
}

const Names& topLevelKeys() {
    static const Names keys{"version", "title",  "input", "map",  "partition", "sort",   "combine", "copy",
                            "group",   "reduce", "check", "java", "output",    "lesson", "scene"};
    return keys;
}

Job parseJob(std::string_view toml, const QString& path) {
    return jobOfToml(parseToml(toml, path), path);
}

Job jobOfToml(const toml::table& parsed, const QString& path) {
    TomlTable::checkVersion(parsed, jobFormatVersion, path);
    const TomlTable top(&parsed, "", path, topLevelKeys());
    auto lines = std::make_shared<Lines>();
    recordLines(parsed, "", *lines);
    Job job{.title = top.text("title").value_or(""), .origin = {path, lines}};
    try {
        readInput(top, QFileInfo(path).dir(), job);
        readStages(top, job);
        validateSettings(job);
    } catch (const Error& error) {
        throw locate(job, error);
    }
    return job;
}

Job readJob(const QString& path) {
    return parseJob(readTomlText(path), path);
}

} // namespace shufflescope
