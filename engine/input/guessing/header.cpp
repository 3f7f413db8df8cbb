#include "engine/input/guessing/header.h"

#include "engine/base/text.h"
#include "engine/input/guessing/first_rows.h"
#include "engine/input/guessing/footers.h"
#include "engine/input/parsing/cells.h"
#include "engine/input/parsing/framing.h"
#include "engine/input/parsing/order_cells.h"

#include <algorithm>
#include <set>
#include <span>

namespace shufflescope {
namespace {

constexpr std::size_t mostTitleRows = 30;

bool isWord(std::string_view cell) {
    return !isMissingMark(trimmed(cell)) && !isNumberOrDate(cell);
}

bool isFilled(const std::string& cell) {
    return !trimmed(cell).empty();
}

std::size_t filledCells(const Names& row) {
    return static_cast<std::size_t>(std::ranges::count_if(row, isFilled));
}

bool isYear(const std::string& cell) {
    const int year = cell.size() == 4 ? toQString(cell).toInt() : 0;
    return year >= 1800 && year < 2200;
}

bool isNumber(const std::string& cell) {
    Value value;
    return CellParser(Type::Double, {}, {}).parse(cell, value) != CellFault::NotOfType && !value.missing();
}

/// Whether two neighbouring cells are years that follow each other, in either direction.
bool countsYears(const Names& row) {
    const auto areNeighbours = [](const std::string& a, const std::string& b) {
        return isYear(a) && isYear(b) && std::abs(toQString(a).toInt() - toQString(b).toInt()) == 1;
    };
    return std::ranges::adjacent_find(row, areNeighbours) != row.end();
}

/// Whether the row's numbers, three or more, go up or down in equal steps.
bool countsInSteps(const Names& row) {
    std::vector<double> numbers;
    for (const std::string& cell : row)
        if (isNumber(cell))
            numbers.push_back(toQString(cell).toDouble());
    const auto leavesStep = [&](double a, double b) { return a == b || b - a != numbers[1] - numbers[0]; };
    return numbers.size() >= 3 && std::ranges::adjacent_find(numbers, leavesStep) == numbers.end();
}

/// What the first row looks like beside the others.
enum class FirstRow {
    Record,
    LikelyRecord,
    AllText, ///< Nothing speaks for either.
    LikelyHeader,
    Header
};

/// How the cells of the first row stand to their columns.
struct Headings {
    std::size_t wordsAboveNumbers = 0;
    std::size_t numbersAboveNumbers = 0;
    std::size_t periodsAboveAmounts = 0; ///< Years or dates above numbers that are neither.
    std::size_t wholesAboveFractions = 0;
    bool mayAllBeNames = true; ///< None is a number, a time or an address, or comes again below.

    explicit Headings(std::span<const Names> rows) {
        for (std::size_t column = 0; column < rows.front().size(); ++column)
            add(rows.front()[column], column, rows.subspan(1));
    }

    void add(const std::string& top, std::size_t column, std::span<const Names> below) {
        const bool topIsNumeric = isNumberOrDate(top);
        const bool topIsPeriod = isYear(top) || (topIsNumeric && !isNumber(top));
        std::size_t numeric = 0;
        std::size_t words = 0;
        std::size_t amounts = 0;
        std::size_t fractions = 0;
        for (const Names& row : below) {
            if (column >= row.size())
                continue;
            const std::string& cell = row[column];
            numeric += isNumberOrDate(cell) ? 1 : 0;
            fractions += cell.find_first_of(".,") != std::string::npos ? 1 : 0;
            words += isWord(cell) ? 1 : 0;
            amounts += topIsPeriod && isNumber(cell) && !isYear(cell) ? 1 : 0;
            mayAllBeNames = mayAllBeNames && (cell.empty() || cell != top) &&
                            !(secondsOfClock(top) && secondsOfClock(cell));
        }
        mayAllBeNames = mayAllBeNames && !topIsNumeric && top.find('@') == std::string::npos;
        if (numeric <= words)
            return;
        wordsAboveNumbers += isWord(top) && !isDigit(top[0]) ? 1 : 0;
        wholesAboveFractions +=
            topIsNumeric && fractions == numeric && std::ranges::all_of(top, isDigit) ? 1 : 0;
        if (topIsNumeric)
            ++(2 * amounts > numeric ? periodsAboveAmounts : numbersAboveNumbers);
    }
};

/// A header has words above columns of numbers or dates. Where all is text, it has names that do not recur.
FirstRow judgeFirstRow(std::span<const Names> rows) {
    const Names& top = rows.front();
    const Headings headings(rows);
    if (headings.wordsAboveNumbers > 0) {
        // The row has the numbers of a record, so its word may be a stray one.
        if (headings.numbersAboveNumbers > 0)
            return FirstRow::LikelyHeader;
        return headings.mayAllBeNames || headings.periodsAboveAmounts > 0 || rows.size() > 2
                   ? FirstRow::Header
                   : FirstRow::LikelyRecord;
    }
    const auto standsOut = [&](bool (*counts)(const Names&)) {
        return rows.size() > 1 && counts(top) && std::ranges::none_of(rows.subspan(1), counts);
    };
    const bool periods = headings.periodsAboveAmounts > std::max<std::size_t>(1, headings.numbersAboveNumbers);
    if ((periods || standsOut(countsYears)) && !isNumberOrDate(top[0]))
        return FirstRow::LikelyHeader;
    if (headings.periodsAboveAmounts > 0 || headings.wholesAboveFractions > 1 || standsOut(countsInSteps))
        return FirstRow::LikelyRecord;
    return headings.mayAllBeNames ? FirstRow::AllText : FirstRow::Record;
}

/// What a table's rows look like.
struct Shape {
    std::size_t cells = 0;
    std::size_t mostFilled = 0;
    std::size_t used = 0; ///< Cells up to the last one that some row fills.

    explicit Shape(const Rows& rows) : cells(std::max<std::size_t>(usualWidth(rows).columns, 1)) {
        for (const Names& row : rows) {
            if (row.size() != cells)
                continue;
            mostFilled = std::max(mostFilled, filledCells(row));
            used = std::max(
                used, static_cast<std::size_t>(row.rend() - std::find_if(row.rbegin(), row.rend(), isFilled)));
        }
    }

    /// #ff0000 is a colour, and a header may start with # too.
    bool isComment(const Names& row) const {
        return !row.empty() && row[0].starts_with('#') && (row.size() != cells || row[0].starts_with("# "));
    }

    /// A short row, or one that a spreadsheet has padded with empty cells.
    bool mayBeTitle(const Names& row) const {
        return isComment(row) ||
               (!row.empty() && !row[0].empty() &&
                (row.size() < used || (row.back().empty() && 2 * filledCells(row) <= mostFilled)));
    }

    /// Such a row could hardly be the header.
    bool isPlainTitle(const Names& row) const {
        return row.size() != cells ? filledCells(row) == 1 || isComment(row)
                                   : filledCells(row) == 1 && mostFilled > 2;
    }
};

/// The first rows of a file, as typed and as cells.
struct Top {
    std::vector<std::string_view> lines;
    Rows rows;
    std::size_t reach; ///< The header is among so many rows.

    std::span<const Names> from(std::size_t row) const { return std::span(rows).subspan(row); }

    /// Whether some row below `header` has as few filled cells as this one.
    bool hasRecordLike(const Names& row, std::size_t header) const {
        return std::ranges::any_of(from(header + 1), [&](const Names& record) {
            return record.size() == row.size() && filledCells(record) <= filledCells(row);
        });
    }

    bool followsBlankLine(std::size_t row) const {
        return countLines({lines[row - 1].end(), lines[row].begin()}) > 1;
    }
};

/// Rows are a title only if a header stands below them.
std::size_t countTitleRows(const Top& top, const Shape& shape, const InputSpec& input) {
    std::size_t count = 0;
    while (count + 1 < top.reach && shape.mayBeTitle(top.rows[count]))
        ++count;
    if (count == 0)
        return 0;
    const FirstRow below = judgeFirstRow(top.from(count));
    if (below == FirstRow::Header)
        return count;
    const auto isPlain = [&](const Names& row) {
        return shape.isPlainTitle(row) && !top.hasRecordLike(row, count);
    };
    const bool plain = shape.cells > 1 &&
                       (top.followsBlankLine(count) || std::ranges::all_of(top.from(0).first(count), isPlain));
    const bool mayBeHeader = below >= FirstRow::AllText || (input.header == true && top.rows[0].size() == 1);
    return plain && mayBeHeader ? count : 0;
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

std::optional<std::size_t> findNamedRow(const Top& top, std::size_t titleRows, const InputSpec& input) {
    for (std::size_t row = titleRows + 1; row-- > 0;)
        if (namesTheFields(top.rows[row], input))
            return row;
    // A job that reads columns by number has no need of a header that stands below what looks like one.
    const bool byName = std::ranges::any_of(input.fields, [](const FieldSpec& field) {
        return !std::holds_alternative<std::size_t>(field.column);
    });
    for (std::size_t row = titleRows + 1; row < top.reach && byName && input.fields.size() > 1; ++row)
        if (namesTheFields(top.rows[row], input))
            return row;
    return std::nullopt;
}

bool takesAsHeader(FirstRow first, const InputSpec& input) {
    const bool wantsNames =
        input.header == true || std::ranges::any_of(input.fields, [](const FieldSpec& field) {
            return std::holds_alternative<std::string>(field.column);
        });
    // CSV files have a header by convention; a job whose fields match none of its names suggests otherwise.
    return wantsNames || first >= FirstRow::LikelyHeader ||
           (first == FirstRow::AllText && input.format == Format::Csv && input.fields.empty());
}

/// Whether a row of the title is filled as some record is, or stands above a header that may be a record too.
bool titleMayBeRecords(const Top& top, std::size_t header, const Shape& shape, FirstRow first) {
    return std::ranges::any_of(top.from(0).first(header), [&](const Names& title) {
        return title.size() == shape.cells && !shape.isComment(title) &&
               (first != FirstRow::Header || top.hasRecordLike(title, header));
    });
}

/// Short words above columns of numbers, and nothing that would make the row a record.
bool namesUnits(const Names& row, std::span<const Names> below) {
    constexpr std::size_t longestUnit = 12;
    bool found = false;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::string_view cell = trimmed(row[column]);
        if (isMissingMark(cell))
            continue;
        const auto holdsNumber = [&](const Names& each) {
            return column < each.size() && isNumberOrDate(each[column]);
        };
        if (cell.size() > longestUnit || isDigit(cell[0]) || (cell[0] == '#' && cell.size() > 1) ||
            isNumberOrDate(cell) || 2 * std::ranges::count_if(below, holdsNumber) <= std::ssize(below))
            return false;
        found = true;
    }
    return found && row.size() > 1 && !below.empty();
}

/// Makes a row the header, with a row of units and a rule such as `----` below it.
void placeHeader(std::string_view text, const Top& top, std::size_t header, FileLayout& layout) {
    std::size_t last = header;
    if (last + 1 < top.rows.size() && namesUnits(top.rows[last + 1], top.from(last + 2)))
        layout.units = top.lines[++last];
    if (last + 1 < top.rows.size() && isRule(top.rows[last + 1]))
        ++last;
    layout.header = top.rows[header];
    layout.title = {text.begin(), top.lines[header].begin()};
    layout.headerLine = {top.lines[header].begin(), top.lines[last].end()};
    const std::size_t end = layout.title.size() + layout.headerLine.size();
    layout.dataBegin = end + lineEndAt(text, end).size();
}

void judgeTop(std::string_view text, const Top& top, const InputSpec& input, FileLayout& layout) {
    const Shape shape(top.rows);
    const std::size_t titleRows = input.header == false ? 0 : countTitleRows(top, shape, input);
    const std::optional<std::size_t> named =
        input.header == false ? std::nullopt : findNamedRow(top, titleRows, input);
    const std::size_t row = named.value_or(titleRows);
    const FirstRow first =
        top.rows[row].size() < 2 && shape.used > 1 ? FirstRow::Record : judgeFirstRow(top.from(row));
    layout.headerIsUnsure = first != FirstRow::Record && first != FirstRow::Header && top.rows.size() > row + 1;
    if (input.header == false || !(named || takesAsHeader(first, input)))
        return;
    placeHeader(text, top, row, layout);
    layout.titleIsUnsure = titleMayBeRecords(top, row, shape, first);
}

} // namespace

FileLayout findHeader(std::string_view text, const InputSpec& input, const Splitter& splitter) {
    const std::size_t begin = afterSkippedLines(text, input);
    FileLayout layout{.title = text.substr(0, begin), .dataBegin = begin, .dataEnd = text.size()};
    if (input.hasColumns()) {
        const std::vector<std::string_view> lines = firstRows(text, begin, splitter);
        if (!lines.empty())
            judgeTop(
                text,
                {lines, splitRows(lines, splitter), input.skip ? 1 : std::min(lines.size(), mostTitleRows)},
                input, layout);
    }
    layout.linesAbove = countLines(text.substr(0, layout.dataBegin));
    return layout;
}

} // namespace shufflescope
