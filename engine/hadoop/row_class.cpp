#include "engine/hadoop/row_class.h"

#include "engine/base/text.h"
#include "engine/hadoop/java_fields.h"
#include "engine/hadoop/template.h"
#include "engine/input/guessing/footers.h"
#include "engine/input/parsing/columns.h"
#include "engine/input/parsing/framing.h"
#include "engine/java/printing.h"
#include "engine/job/edits.h"
#include "engine/job/hooks.h"

#include <fmt/format.h>
#include <re2/re2.h>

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
    return job.map.java.empty() && contains(recordFields(job), name);
}

void refuseLineBreaks(const Table& table) {
    for (std::size_t row = 0; table.input().format == Format::Csv && row < table.rowCount(); ++row)
        if (const std::string_view text = table.text(RowId(row));
            text.find('\n') != std::string_view::npos || text.find('\r') != std::string_view::npos)
            throw Error(
                Tr::tr("Hadoop reads line by line, so it cannot read this line break inside a CSV cell."),
                table.placeOf(RowId(row)));
}

std::string encodingOf(const Trace& trace) {
    std::string encoding = trace.job.source.encoding;
    for (const SourceFile& file : trace.source->files)
        encoding = file.encoding.empty() ? encoding : file.encoding;
    const std::string name = looseName(encoding);
    if (name.starts_with("utf16") || name.starts_with("utf32"))
        throw settingError(
            "input.encoding",
            fill(Tr::tr("Hadoop cannot find the line ends of %1 text. Save the input as UTF-8."), encoding));
    if (!name.empty() && name != "utf8" && uses(trace.job, "offset") &&
        !contains(namesOf(trace.job.input.fields), "offset"))
        throw settingError(
            "input.encoding",
            Tr::tr("On Hadoop, offset would count the bytes of this encoding. Save the input as UTF-8."));
    return name == "utf8" ? "" : encoding;
}

/// The RE2 pattern for java.util.regex. Groups are read by number, so they lose their names.
std::string javaPattern(std::string pattern) {
    if (RE2::PartialMatch(pattern, R"((^|[^\\])(\[[^\]]*([^\\\]]\[|&&)|\[\[|\\C|\(\?[a-z]*U))"))
        throw settingError("input.pattern",
                           Tr::tr("Java reads [[:alpha:]], (?U), \\C, and a [ or && within a set, in "
                                  "another way. Write the pattern without them."));
    RE2::GlobalReplace(&pattern, R"((^|[^\\])\(\?P?<\w+>)", R"(\1()");
    return pattern;
}

/// The first file that has rows speaks for all. The mapper checks that the others have its header.
std::optional<std::size_t> sampleFile(const Table& table) {
    for (std::size_t file = 0; file < table.source().files.size(); ++file)
        if (!table.source().files[file].text.empty())
            return file;
    return std::nullopt;
}

std::string marginsOf(const Table& table, std::size_t file) {
    const FileLayout& layout = table.layout(file);
    std::string code = layout.linesAbove == 0 ? "" : format("\n        .skip({})", layout.linesAbove);
    if (const Names header = linesOf(layout.headerLine); !header.empty())
        code += format("\n        .header({}, {}, {})", layout.linesAbove + 1 - header.size(),
                       java::literal(header[0]), layout.header.size());
    Names footer;
    for (std::size_t each = 0; each < table.source().files.size(); ++each) {
        const std::string_view text = table.source().text(table.source().files[each].text);
        for (const std::string& line :
             linesOf(text.substr(endOfRows(text, table.layout(each), table.input(), table.splitter()))))
            footer.push_back(java::literal(line));
    }
    return footer.empty() ? code : code + format("\n        .footer({})", join(footer, ", "));
}

std::string linesObject(const Trace& trace) {
    const Table& table = *trace.table;
    const InputSpec& input = table.input();
    const std::optional<std::size_t> file = sampleFile(table);
    const std::string rule =
        input.format == Format::Regex ? javaPattern(input.pattern) : table.splitter().separator();
    std::string code = format("new Lines(Lines.Format.{}, {})",
                              toQString(spelling(input.format)).toUpper().toStdString(), java::literal(rule));
    if (const std::string encoding = encodingOf(trace); !encoding.empty())
        code += format("\n        .encoding({})", java::literal(encoding));
    if (file)
        code += marginsOf(table, *file);
    else if (const std::size_t above = input.skip.value_or(0) + (input.header == true ? 1 : 0); above > 0)
        code += format("\n        .skip({})", above);
    return trace.job.badRecords == BadRecords::Skip ? code + "\n        .skipBadLines()" : code;
}

/// How each field's numbers or dates are written, as far as the job says or the first rows show.
std::vector<Spelling> spellingsOf(const Table& table) {
    const InputSpec settled = table.settledInput();
    std::vector<Clues> clues(settled.fields.size());
    for (std::size_t row = 0; row < std::min<std::size_t>(table.rowCount(), 200'000 / (clues.size() + 100));
         ++row) {
        const RowParser parsed = table.reparse(RowId(row));
        for (std::size_t field = 0; field < clues.size(); ++field)
            clues[field] |= parsed.clues(field);
    }
    std::vector<Spelling> spellings;
    for (const Clues shown : clues) {
        const Spelling own = settleSpelling(shown | clue::unclear, {}).value_or(Spelling());
        spellings.push_back(
            {own.decimal ? own.decimal : settled.decimal, own.dateOrder ? own.dateOrder : settled.dateOrder});
    }
    return spellings;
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
    const Names names = table.input().format == Format::Regex ? table.splitter().groupNames()
                        : file                                ? table.layout(*file).header
                                                              : Names();
    return format("Cells.column(cells, {})", findColumn(field, index, names, {}) + 1);
}

} // namespace

std::string rowClass(const Trace& trace) {
    const Table& table = *trace.table;
    const InputSpec& input = table.input();
    refuseLineBreaks(table);
    const JavaFields fields = javaFields(inputFields(input));
    const std::vector<Spelling> spellings = spellingsOf(table);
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
        const auto& [decimal, order] = spellings[i];
        if (field.type == Type::Date) {
            const std::string how = !field.pattern.empty()         ? java::literal(field.pattern)
                                    : !order                       ? "Dates.Order.UNKNOWN"
                                    : order == DateOrder::DayFirst ? "Dates.Order.DAY_FIRST"
                                                                   : "Dates.Order.MONTH_FIRST";
            readers += format("private static final Dates DATES_{} = new Dates({}, {});\n", i + 1, how,
                              dateStyle(table.field(i).kind()));
            value = format("DATES_{}.read({})", i + 1, value);
        } else if (field.type != Type::Text) {
            value = format("Cells.to{}({}, Cells.Mark.{})",
                           field.type == Type::Int ? "Int" : fields[i].javaType(), value,
                           !decimal                    ? "UNKNOWN"
                           : decimal == Decimal::Comma ? "COMMA"
                                                       : "POINT");
        }
        parse += format("this.{} = {};\n", fields[i].id, value);
    }
    for (const JavaField& builtIn : std::span(fields).subspan(input.fields.size()))
        parse += format("this.{} = {};\n", builtIn.id,
                        builtIn.name == "line"   ? "text"
                        : builtIn.name == "file" ? "fileName"
                                                 : "byteOffset");
    return fillTemplate("Row.java", {{"lines", linesObject(trace)},
                                     {"fields", readers + (readers.empty() ? "" : "\n") + declarations(fields)},
                                     {"parse", parse}});
}

} // namespace shufflescope::hadoop
