#include "engine/input/guessing/footers.h"

#include "engine/base/text.h"
#include "engine/input/parsing/cells.h"
#include "engine/input/parsing/framing.h"

#include <algorithm>
#include <cmath>

namespace shufflescope {
namespace {

constexpr std::size_t mostFooterRows = 5;
constexpr std::size_t longestFooterRow = 1 << 16;
constexpr std::size_t mostSummedBytes = std::size_t{1} << 20;

bool isRule(const Names& row) {
    const std::string marks = join(row, "");
    return marks.find_first_not_of("-=:+| \t") == std::string::npos &&
           (marks.find("---") != std::string::npos || marks.find("===") != std::string::npos) &&
           std::ranges::none_of(row, [](const std::string& cell) { return trimmed(cell).size() == 1; });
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

/// What tools put below a table: a comment, a count of rows, a code fence, or the end-of-file mark of DOS.
bool isRemark(std::string_view line) {
    line = trimmed(line);
    return line == "\x1a" || line == "```" || line.starts_with("# ") ||
           (line.starts_with('(') &&
            (line.ends_with(" rows)") || line.ends_with(" row)") || line.ends_with(" rows affected)")));
}

bool isTotalLabel(const std::string& cell) {
    static const Names labels{"total",  "totals", "grandtotal", "sum",  "summe", "gesamt", "totale",
                              "totaal", "合計",   "總計",       "合计", "总计",  "総計"};
    return contains(labels, looseName(cell));
}

std::optional<double> amountIn(std::string_view cell, Decimal decimal) {
    Value value;
    const CellFault fault = CellParser(Type::Double, {}, {decimal}).parse(cell, value);
    return fault == CellFault::None && !value.missing() ? std::optional(value.asDouble()) : std::nullopt;
}

/// Total is also a company, so the label is not enough: one of the row's numbers must be its column's sum.
bool isTotal(const Names& row, std::string_view above, const Splitter& splitter) {
    const auto label =
        std::ranges::find_if(row, [](const std::string& cell) { return !trimmed(cell).empty(); });
    if (label == row.end() || !isTotalLabel(*label))
        return false;
    const auto labelColumn = static_cast<std::size_t>(label - row.begin());
    for (const Decimal decimal : {Decimal::Point, Decimal::Comma}) {
        std::vector<double> sums(row.size());
        std::size_t count = 0;
        Cells cells;
        Framer framer(above, {0, std::min(above.size(), mostSummedBytes)}, splitter);
        for (Frame frame; framer.next(frame); ++count) {
            splitter.split(frame.text, cells);
            for (std::size_t column = 0; column < std::min(row.size(), cells.texts.size()); ++column) {
                if (column == labelColumn && cells.texts[column] == *label)
                    return false;
                sums[column] += amountIn(cells.texts[column], decimal).value_or(0);
            }
        }
        for (std::size_t column = 0; column < row.size() && count > 1; ++column) {
            const double total = amountIn(row[column], decimal).value_or(0);
            // Cells are rounded for show. Of a large file only the start is summed, which the total must pass.
            if (total != 0 && sums[column] != 0 &&
                (above.size() > mostSummedBytes ? total / sums[column] > 0.999
                                                : std::abs(total / sums[column] - 1) < 0.001))
                return true;
        }
    }
    return false;
}

} // namespace

std::size_t countSubheadings(std::span<const Names> rows) {
    std::size_t count = 0;
    if (!rows.empty() && namesUnits(rows[0], rows.subspan(1)))
        ++count;
    return count < rows.size() && isRule(rows[count]) ? count + 1 : count;
}

std::size_t endOfRows(std::string_view text, const FileLayout& layout, const InputSpec& input,
                      const Splitter& splitter) {
    if (input.skip || layout.header.size() < 2)
        return text.size();
    const std::string_view body = text.substr(layout.dataBegin);
    const std::string filler = " \t\r\n" + splitter.separator();
    std::size_t end = body.size();
    for (std::size_t rows = 0; rows < mostFooterRows; ++rows) {
        const std::size_t last = body.substr(0, end).find_last_not_of(filler);
        if (last == std::string_view::npos)
            break;
        const std::size_t begin = body.find_last_of("\r\n", last) + 1;
        const std::string_view line = body.substr(begin, body.find_first_of("\r\n", last) - begin);
        Cells cells;
        // An odd quote closes a cell that started on an earlier line.
        if (line.size() > longestFooterRow || std::ranges::count(line, '"') % 2 == 1 ||
            splitter.split(line, cells) != SplitFault::None)
            break;
        const Names row(cells.texts.begin(), cells.texts.end());
        if (!isRule(row) && !(row.size() != layout.header.size() && isRemark(line)) &&
            !isTotal(row, body.substr(0, begin), splitter))
            break;
        end = begin;
    }
    return layout.dataBegin + end;
}

} // namespace shufflescope
