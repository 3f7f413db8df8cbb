#include "engine/hadoop/row_class.h"

#include "engine/base/text.h"
#include "engine/hadoop/java_encoding.h"
#include "engine/hadoop/java_fields.h"
#include "engine/hadoop/java_pattern.h"
#include "engine/hadoop/template.h"
#include "engine/input/parsing/columns.h"
#include "engine/input/parsing/framing.h"
#include "engine/java/java.h"
#include "engine/job/edits.h"
#include "engine/job/hooks.h"

#include <fmt/format.h>

namespace shufflescope::hadoop {
namespace {

using fmt::format;

Names linesOf(std::string_view text) {
    Names lines;
    const Splitter wholeLines(Format::Lines, {});
    Framer framer(text, {0, text.size()}, wholeLines);
    for (Frame frame; framer.next(frame);)
        lines.emplace_back(frame.text);
    return lines;
}

/// The fields that the mapper needs: the others are only checked.
bool uses(const Job& job, const std::string& name) {
    const Names fields = namesOf(inputFields(job.input));
    for (const java::Hook hook : {java::Hook::Filter, java::Hook::Mapper})
        if (const java::ProgramPtr program = compileHook(job, hook))
            for (const std::size_t field : java::usageOf(*program).inputFields)
                if (fields[field] == name)
                    return true;
    if (job.map.words())
        return job.map.words()->field == name;
    return job.map.keepsRows() && contains(recordFields(job), name);
}

bool readsOffset(const Job& job) {
    return uses(job, "offset") && !contains(namesOf(job.input.fields), "offset");
}

void refuseLineBreaks(const Table& table) {
    for (std::size_t row = 0; table.input().format == Format::Csv && row < table.rowCount(); ++row)
        if (const std::string_view text = table.text(RowId(row));
            text.find('\n') != std::string_view::npos || text.find('\r') != std::string_view::npos)
            throw Error(
                Tr::tr("Hadoop reads line by line, so it cannot read this line break inside a CSV cell."),
                table.placeOf(RowId(row)));
}

/// The call that sets the encoding. Empty for UTF-8.
std::string encodingCall(const Trace& trace) {
    std::string encoding = trace.job.source.encoding;
    for (const SourceFile& file : trace.source->files)
        if (!file.encoding.empty() && !looseName(encoding).starts_with("utf16"))
            encoding = file.encoding;
    if (encoding.empty() || looseName(encoding) == "utf8")
        return {};
    const std::string object = encodingObject(encoding);
    for (const SourceFile& file : trace.source->files)
        if (file.hasBom)
            throw Error(
                fill(Tr::tr("This file starts with the byte order mark of UTF-8, which Hadoop drops, but "
                            "input.encoding is %1."),
                     excerpt(encoding)),
                {.file = file.path, .jobKey = "input.encoding"});
    if (readsOffset(trace.job))
        throw settingError(
            "input.encoding",
            Tr::tr("On Hadoop, offset would count the bytes of this encoding. Save the input as UTF-8."));
    return format(".encoding({})", object);
}

/// The first file that has rows speaks for all. The mapper checks that the others have its header.
std::optional<std::size_t> sampleFile(const Table& table) {
    for (std::size_t file = 0; file < table.source().files.size(); ++file)
        if (!table.source().files[file].text.empty())
            return file;
    return std::nullopt;
}

std::size_t linesAbove(const Table& table) {
    if (const std::optional<std::size_t> file = sampleFile(table))
        return table.layout(*file).linesAbove;
    return table.input().skip.value_or(0) + (table.input().header == true ? 1 : 0);
}

/// The exported job passes over the same lines in every file.
void refuseUnevenTops(const Table& table, std::size_t first) {
    const FileLayout& model = table.layout(first);
    for (std::size_t file = first + 1; file < table.source().files.size(); ++file) {
        const FileLayout& layout = table.layout(file);
        const SourceFile& source = table.source().files[file];
        if (layout.dataBegin < source.text.size() && layout.linesAbove != model.linesAbove)
            throw Error(
                fill(Tr::tr("The rows of this file start on line %1, and those of the first file on line "
                            "%2. The exported job needs them on the same line."),
                     layout.linesAbove + 1, model.linesAbove + 1),
                {.file = source.path});
    }
}

/// The call that says what every file must have above its rows. Empty if there is nothing to check.
std::string headerCall(const Table& table, std::size_t file) {
    const FileLayout& layout = table.layout(file);
    // Without a header, the only line that is skipped by default is one such as sep=;
    const std::string_view top =
        layout.header.empty() && !table.input().skip
            ? table.source().text(table.source().files[file].text).substr(0, layout.dataBegin)
            : layout.headerLine;
    Names lines = linesOf(top);
    std::ranges::transform(lines, lines.begin(), java::literal);
    return lines.empty() ? "" : format(".header({}, {})", layout.header.size(), join(lines, ", "));
}

std::string linesObject(const Trace& trace) {
    const Table& table = *trace.table;
    const InputSpec& input = table.input();
    const std::string rule =
        input.format == Format::Regex ? javaPattern(input.pattern) : table.splitter().separator();
    Names calls{format("new Lines(Lines.Format.{}, {})",
                       toQString(spelling(input.format)).toUpper().toStdString(), java::literal(rule)),
                encodingCall(trace)};
    if (table.plan().dialect.skipInitialSpace)
        calls.emplace_back(".skipInitialSpace()");
    if (linesAbove(table) > 0)
        calls.push_back(format(".skip({})", linesAbove(table)));
    if (const std::optional<std::size_t> file = sampleFile(table)) {
        refuseUnevenTops(table, *file);
        calls.push_back(headerCall(table, *file));
        if (!input.skip && table.layout(*file).header.size() > 1)
            calls.emplace_back(".footers()");
    }
    if (trace.job.badRecords == BadRecords::Skip)
        calls.emplace_back(".skipBadLines()");
    std::erase(calls, "");
    return join(calls, "\n        ");
}

std::optional<Decimal> decimalOfOtherFields(const Table& table) {
    std::vector<Clues> clues;
    for (std::size_t field = 0; field < table.input().fields.size(); ++field)
        clues.push_back(table.clues(field));
    const std::optional<Decimal> shown = decimalShownBy(clues);
    // Between commas, "1,2" is as likely a list as a number.
    return shown == Decimal::Comma && table.splitter().separator() == "," ? std::nullopt : shown;
}

/// How a field's numbers or dates are written, as far as the job says or the rows show.
Spelling spellingOf(const Table& table, std::size_t field) {
    const Spelling& read = table.spelling(field);
    // A later cell may have two readings, which these rows would settle.
    const Spelling shown = settleSpelling(table.clues(field) | clue::unclear, read).value_or(read);
    Spelling spelling{read.decimal ? read.decimal : shown.decimal,
                      read.dateOrder ? read.dateOrder : shown.dateOrder};
    if (!spelling.decimal && leavesDecimalOpen(table.clues(field) | clue::unclear))
        spelling.decimal = decimalOfOtherFields(table);
    return spelling;
}

/// What the job says holds for every cell. What was only seen in the sample may yet be contradicted.
std::string markConstant(std::optional<Decimal> decimal, const InputSpec& input) {
    if (!decimal)
        return "Numbers.Mark.UNKNOWN";
    return format("Numbers.Mark.{}{}", input.decimal ? "" : "SEEN_",
                  decimal == Decimal::Comma ? "COMMA" : "POINT");
}

std::string orderConstant(std::optional<DateOrder> order, const InputSpec& input) {
    constexpr std::array names{"DAY_FIRST", "MONTH_FIRST", "YEAR_FIRST"};
    if (!order)
        return "Dates.Order.UNKNOWN";
    return format("Dates.Order.{}{}", input.dateOrder ? "" : "SEEN_",
                  names.at(static_cast<std::size_t>(*order)));
}

std::string cellOf(const Table& table, std::size_t index) {
    const FieldSpec& field = table.input().fields[index];
    if (field.chars)
        return format("Cells.{}(text, {}, {})", field.type == Type::Text ? "paddedChars" : "chars",
                      field.chars->begin, field.chars->end);
    const std::optional<std::size_t> file = sampleFile(table);
    if (!file && table.input().header == true && !std::holds_alternative<std::size_t>(field.column))
        throw settingError(
            "input.fields",
            fill(
                Tr::tr("There is no local copy of the input to find the column of \"%1\" in. Give its number."),
                excerpt(field.name)),
            field.name);
    Names names;
    if (table.input().format == Format::Regex)
        names = table.splitter().groupNames();
    else if (file)
        names = table.layout(*file).header;
    return format("Cells.column(cells, {})", findColumn(field, index, names, {}) + 1);
}

} // namespace

bool needsOffsets(const Trace& trace) {
    return readsOffset(trace.job) || linesAbove(*trace.table) > 0;
}

std::string rowClass(const Trace& trace) {
    const Table& table = *trace.table;
    const InputSpec& input = table.input();
    refuseLineBreaks(table);
    const JavaFields fields = javaFields(inputFields(input));
    std::string readers;
    std::string parse =
        input.hasColumns() || input.format == Format::Regex ? "List<String> cells = LINES.cut(text);\n" : "";
    for (std::size_t i = 0; i < input.fields.size(); ++i) {
        const FieldSpec& field = input.fields[i];
        if (field.pattern == orderPattern && uses(trace.job, field.name))
            throw settingError(
                "input.fields",
                fill(Tr::tr("\"%1\" is an order field, which the exported job cannot read. Sort by a "
                            "field of a plain type."),
                     excerpt(field.name)),
                field.name);
        if (field.pattern == orderPattern)
            continue;
        std::string value = cellOf(table, i);
        const auto [decimal, order] = spellingOf(table, i);
        if (field.type == Type::Date) {
            const std::string how =
                field.pattern.empty() ? orderConstant(order, input) : java::literal(field.pattern);
            readers += format("private static final Dates DATES_{} = new Dates({}, {});\n", i + 1, how,
                              dateStyle(table.field(i).kind()));
            value = format("DATES_{}.read({})", i + 1, value);
        } else if (field.type != Type::Text) {
            value = format("Numbers.to{}({}, {})", field.type == Type::Int ? "Int" : fields[i].javaType(),
                           value, markConstant(decimal, input));
        }
        parse += format("this.{} = {};\n", fields[i].id, value);
    }
    const Blanks arguments{{"line", "text"}, {"file", "fileName"}, {"offset", "byteOffset"}};
    for (const JavaField& builtIn : std::span(fields).subspan(input.fields.size()))
        parse += format("this.{} = {};\n", builtIn.id, arguments.at(builtIn.name));
    return fillTemplate("Row.java", {{"lines", linesObject(trace)},
                                     {"fields", readers + (readers.empty() ? "" : "\n") + declarations(fields)},
                                     {"parse", parse}});
}

} // namespace shufflescope::hadoop
