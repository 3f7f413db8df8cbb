#include "engine/input/guessing/dialect.h"

#include "engine/base/text.h"
#include "engine/input/guessing/footers.h"
#include "engine/input/guessing/order_fields.h"
#include "engine/input/parsing/cells.h"
#include "engine/input/parsing/framing.h"

#include <algorithm>
#include <set>

namespace shufflescope {
namespace {

constexpr std::size_t sampleRows = 200;
constexpr std::size_t sampleBytes = std::size_t{1} << 20;
constexpr std::size_t mostTitleRows = 30;

using Rows = std::vector<Names>;

std::size_t afterLine(std::string_view text, std::size_t offset) {
    const std::size_t end = std::min(text.find_first_of("\r\n", offset), text.size());
    return end + lineEndAt(text, end).size();
}

std::size_t afterSkippedLines(std::string_view text, const InputSpec& input) {
    const std::size_t lines =
        input.skip.value_or(input.hasColumns() && !announcedSeparator(text).empty() ? 1 : 0);
    std::size_t offset = 0;
    for (std::size_t line = 0; line < lines && offset < text.size(); ++line)
        offset = afterLine(text, offset);
    return offset;
}

Rows splitRows(const std::vector<std::string_view>& lines, const Splitter& splitter) {
    Rows rows;
    Cells cells;
    for (const std::string_view line : lines) {
        splitter.split(line.substr(0, sampleBytes), cells);
        rows.emplace_back(cells.texts.begin(), cells.texts.end());
    }
    return rows;
}

struct Width {
    std::size_t columns = 0;
    std::size_t rows = 0; ///< How many rows have it.
};

/// The commonest number of columns, among rows that have several.
Width usualWidth(const Rows& rows) {
    std::map<std::size_t, std::size_t> counts;
    for (const Names& row : rows)
        if (row.size() > 1)
            ++counts[row.size()];
    Width usual;
    for (const auto& [columns, count] : counts)
        if (count >= usual.rows)
            usual = {columns, count};
    return usual;
}

bool isWord(std::string_view cell) {
    return !isMissingMark(trimmed(cell)) && !isNumberOrDate(cell);
}

/// Whether `row` holds the names that the job's fields ask for, or else is named by most of them.
bool namesTheFields(const Names& row, const InputSpec& input) {
    std::set<std::string> names;
    for (const std::string& cell : row)
        names.insert(looseName(cell));
    const auto named = std::ranges::count_if(input.fields, [&](const FieldSpec& field) {
        const auto* column = std::get_if<std::string>(&field.column);
        return names.contains(looseName(column ? *column : field.name));
    });
    return 2 * named > std::ssize(input.fields);
}

/// A short row, or one that a spreadsheet has padded with empty cells.
bool looksLikeTitle(const Names& row, std::size_t width) {
    const auto filled = static_cast<std::size_t>(
        std::ranges::count_if(row, [](const std::string& cell) { return !trimmed(cell).empty(); }));
    return width > 1 && !row.empty() && !row[0].empty() &&
           (filled == 1 ||
            (filled < width && (row.size() < width || (row.back().empty() && 2 * filled <= width))));
}

/// Whether the row counts through years, as the header of a table with a column for each year does.
bool countsYears(const Names& row) {
    const auto follows = [](const std::string& a, const std::string& b) {
        const int year = toQString(a).toInt();
        return year >= 1800 && year < 2200 && toQString(b).toInt() == year + 1;
    };
    return std::ranges::adjacent_find(row, follows) != row.end();
}

enum class Verdict { Data, Unsure, Header };

/// A header has words above columns of numbers or dates. Where all is text, it has names that do not recur.
Verdict judgeHeader(std::span<const Names> rows) {
    const Names& top = rows.front();
    if (rows.size() > 1 && !isNumberOrDate(top.empty() ? "" : top[0]) && countsYears(top) &&
        std::ranges::none_of(rows.subspan(1), countsYears))
        return Verdict::Header;
    bool mayBeHeader = true;
    std::size_t wordsAboveNumbers = 0;
    std::size_t numbersAboveNumbers = 0;
    for (std::size_t column = 0; column < top.size(); ++column) {
        std::size_t numbers = 0;
        std::size_t words = 0;
        for (const Names& row : rows.subspan(1)) {
            if (column < row.size()) {
                numbers += isNumberOrDate(row[column]) ? 1 : 0;
                words += isWord(row[column]) ? 1 : 0;
                mayBeHeader = mayBeHeader && (row[column].empty() || row[column] != top[column]) &&
                              !(secondsOfClock(top[column]) && secondsOfClock(row[column]));
            }
        }
        const bool word = isWord(top[column]) && !isDigit(top[column][0]);
        wordsAboveNumbers += numbers > words && word ? 1 : 0;
        numbersAboveNumbers += numbers > words && isNumberOrDate(top[column]) ? 1 : 0;
        mayBeHeader = mayBeHeader && !isNumberOrDate(top[column]) && top[column].find('@') == std::string::npos;
    }
    if (wordsAboveNumbers > 0 && (mayBeHeader || numbersAboveNumbers > 0 || rows.size() > 2))
        return Verdict::Header;
    return mayBeHeader ? Verdict::Unsure : Verdict::Data;
}

std::optional<std::size_t> findHeader(const Rows& rows, const InputSpec& input) {
    if (rows.empty() || input.header == false)
        return std::nullopt;
    const std::size_t reach = input.skip ? 1 : std::min(rows.size(), mostTitleRows);
    const std::size_t width = usualWidth(rows).columns;
    // A header may itself start with #, so such lines are comments only above another header.
    std::size_t top = 0;
    while (top + 1 < reach && !rows[top].empty() && rows[top][0].starts_with('#'))
        ++top;
    if (top > 0 && judgeHeader(std::span(rows).subspan(top)) != Verdict::Header)
        top = 0;
    while (top + 1 < reach && looksLikeTitle(rows[top], width))
        ++top;
    for (std::size_t row = top + 1; row-- > 0;)
        if (namesTheFields(rows[row], input))
            return row;
    for (std::size_t row = top + 1; row < reach && input.fields.size() > 1; ++row)
        if (namesTheFields(rows[row], input))
            return row;
    const Verdict verdict = judgeHeader(std::span(rows).subspan(top));
    const bool wantsNames = input.header || std::ranges::any_of(input.fields, [](const FieldSpec& field) {
                                return std::holds_alternative<std::string>(field.column);
                            });
    // CSV files have a header by convention; a job whose fields match none of its names suggests otherwise.
    if (verdict == Verdict::Header ||
        (verdict == Verdict::Unsure && (wantsNames || (input.format == Format::Csv && input.fields.empty()))))
        return top;
    return wantsNames ? std::optional<std::size_t>(top > 0 && rows[top - 1].size() > 1 ? top - 1 : 0)
                      : std::nullopt;
}

bool isAmount(std::string_view cell) {
    Value value;
    return !cell.ends_with(',') && !cell.starts_with(',') &&
           CellParser(Type::Double, {}, {}).parse(cell, value) != CellFault::NotOfType;
}

/// Whether the commas of `lines` are only those of numbers, in one column or in columns between blanks.
bool commasBelongToNumbers(const std::vector<std::string_view>& lines) {
    // Without a header that lacks them, 1,5 is as likely to be two cells.
    if (lines.empty() || (lines[0].find(',') != std::string_view::npos &&
                          trimmed(lines[0]).find("  ") == std::string_view::npos))
        return false;
    const Rows rows = splitRows(lines, Splitter(Format::Split, " "));
    return std::ranges::all_of(rows, [&](const Names& row) {
        return (row.size() == 1 || row.size() >= rows[0].size()) &&
               std::ranges::all_of(row, [](const std::string& cell) {
                   return cell.find(',') == std::string::npos || isAmount(cell);
               });
    });
}

/// Blanks part the columns: any run of them, or only runs of two or more if cells hold single ones.
std::string blanksBetweenColumns(const std::vector<std::string_view>& lines) {
    const Rows words = splitRows(lines, Splitter(Format::Split, " "));
    const Width wide = usualWidth(splitRows(lines, Splitter(Format::Split, "  ")));
    const Width narrow = usualWidth(words);
    // Where every row has the same words, and more of them than columns, a single blank parts columns too.
    return wide.rows > 1 &&
                   (wide.rows > narrow.rows || (wide.rows == narrow.rows && wide.columns == narrow.columns))
               ? "  "
               : " ";
}

} // namespace

std::string_view announcedSeparator(std::string_view text) {
    text.remove_prefix(text.starts_with('"') ? 1 : 0);
    const bool announced = text.size() > 5 && equalsIgnoringCase(text.substr(0, 4), "sep=") &&
                           std::string_view("\"\r\n").find(text[5]) != std::string_view::npos;
    return announced ? text.substr(4, 1) : std::string_view();
}

std::vector<std::string_view> firstRows(std::string_view text, std::size_t begin, const Splitter& splitter) {
    std::vector<std::string_view> rows;
    Framer framer(text, {begin, text.size()}, splitter);
    for (Frame frame; rows.size() < sampleRows && (rows.size() < 3 || framer.offset() < begin + sampleBytes) &&
                      framer.next(frame);)
        rows.push_back(frame.text);
    return rows;
}

std::string_view sampleText(const Source& source) {
    for (const SourceFile& file : source.files)
        if (!file.text.empty())
            return source.text(file.text);
    return {};
}

std::string detectSeparator(std::string_view text, const InputSpec& input) {
    if (const std::string_view announced = announcedSeparator(text); !announced.empty())
        return std::string(announced);
    const std::size_t begin = afterSkippedLines(text, input);
    const auto agreeingRows = [&](Format format, const std::string& separator) {
        const Splitter splitter(format, separator);
        const Rows rows = splitRows(firstRows(text, begin, splitter), splitter);
        Width width = usualWidth(rows);
        // A separator that most rows lack is only part of their text. Title rows lack it too.
        const auto first = std::ranges::find(rows, width.columns, &Names::size);
        const auto separated =
            std::count_if(first, rows.end(), [](const Names& row) { return row.size() > 1; });
        const bool plausible =
            3 * separated >= 2 * (rows.end() - first) && (width.rows > 1 || rows.size() <= 3);
        return plausible ? width : Width();
    };
    std::string best;
    Width bestWidth;
    // In order of preference: a comma also marks decimals, and a semicolon seldom means anything else.
    for (const char* separator : {"\t", "::", "|", ";", ","}) {
        if (const Width width = agreeingRows(input.format, separator); width.rows > bestWidth.rows) {
            best = separator;
            bestWidth = width;
        }
    }
    const std::vector<std::string_view> lines = firstRows(text, begin, Splitter(Format::Split, " "));
    if (best.empty() || (best == "," && commasBelongToNumbers(lines)))
        return input.format == Format::Split && agreeingRows(Format::Split, " ").rows > 0
                   ? blanksBetweenColumns(lines)
                   : "";
    // A quote straight after a separator opens a cell, which a longer separator would cut through.
    const auto cutsQuotedCell = [&](const std::string& padded) {
        const Splitter splitter(input.format, padded);
        return std::ranges::any_of(splitRows(firstRows(text, begin, splitter), splitter),
                                   [&](const Names& row) {
                                       return std::ranges::any_of(row, [&](const std::string& cell) {
                                           return cell.find(best + '"') != std::string::npos;
                                       });
                                   });
    };
    // People who type a file put blanks around every separator.
    for (const std::string& padded : {" " + best + " ", best + " "})
        if (const Width width = agreeingRows(input.format, padded);
            width.columns == bestWidth.columns && width.rows >= bestWidth.rows && !cutsQuotedCell(padded))
            return padded;
    return best;
}

FileLayout detectLayout(std::string_view text, const InputSpec& input, const Splitter& splitter) {
    FileLayout layout{.dataBegin = afterSkippedLines(text, input)};
    if (input.hasColumns()) {
        const std::vector<std::string_view> lines = firstRows(text, layout.dataBegin, splitter);
        Rows rows = splitRows(lines, splitter);
        if (const std::optional<std::size_t> header = findHeader(rows, input)) {
            layout.header = std::move(rows[*header]);
            const std::size_t below = countSubheadings(std::span(rows).subspan(*header + 1));
            layout.headerLine = {lines[*header].begin(), lines[*header + below].end()};
            const auto end = static_cast<std::size_t>(layout.headerLine.end() - text.begin());
            layout.dataBegin = end + lineEndAt(text, end).size();
        }
    }
    for (std::size_t offset = 0; offset < layout.dataBegin; offset = afterLine(text, offset))
        ++layout.linesAbove;
    return layout;
}

} // namespace shufflescope
