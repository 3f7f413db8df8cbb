#include "engine/input/guessing/footers.h"

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/input/parsing/cells.h"
#include "engine/input/parsing/framing.h"

#include <algorithm>
#include <cmath>

namespace shufflescope {
namespace {

constexpr std::size_t mostFooterRows = 5;
constexpr std::size_t longestFooterRow = 1 << 16;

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

/// The column of the row's first filled cell, if that is the label of a total.
std::optional<std::size_t> labelColumn(const Names& row) {
    const auto label =
        std::ranges::find_if(row, [](const std::string& cell) { return !trimmed(cell).empty(); });
    if (label == row.end() || !isTotalLabel(*label))
        return std::nullopt;
    return static_cast<std::size_t>(label - row.begin());
}

struct ColumnSum {
    std::size_t column = 0;
    double claimed = 0; ///< What the last row says.
    double sum = 0;
    std::size_t numbers = 0;
    std::size_t addends = 0; ///< Those that are not 0.

    /// Cells are rounded for show.
    bool isSum() const { return std::abs(claimed - sum) <= 0.001 * std::abs(sum); }
    bool isMean() const {
        return std::abs(claimed * static_cast<double>(numbers) - sum) <= 0.01 * std::abs(sum);
    }
};

/// Total is also a company, so the label is not enough: no other row may have it, and each of the row's numbers
/// must be the sum or the mean of its column.
bool isTotal(const Names& row, std::size_t label, std::string_view above, const Splitter& splitter,
             Decimal decimal, Progress& progress) {
    std::vector<ColumnSum> claims;
    for (std::size_t column = 0; column < row.size(); ++column)
        if (const std::optional<double> amount = amountIn(row[column], decimal))
            claims.push_back({column, *amount});
    const std::vector<Chunk> chunks = cutIntoChunks(above, 0, splitter, progress);
    std::vector<std::vector<ColumnSum>> parts(chunks.size(), claims);
    std::atomic<bool> labelRecurs = false;
    forEach(chunks.size(), progress, [&](std::size_t index) {
        Cells cells;
        Framer framer = rowsOf(above, chunks[index].bytes, splitter);
        for (Frame frame; framer.next(frame);) {
            splitter.split(frame.text, cells);
            if (label < cells.texts.size() && cells.texts[label] == row[label])
                labelRecurs = true;
            for (ColumnSum& part : parts[index]) {
                if (part.column >= cells.texts.size())
                    break;
                const std::optional<double> amount = amountIn(cells.texts[part.column], decimal);
                part.sum += amount.value_or(0);
                part.numbers += amount ? 1 : 0;
                part.addends += amount.value_or(0) != 0 ? 1 : 0;
            }
        }
    });
    for (const std::vector<ColumnSum>& part : parts) {
        for (std::size_t i = 0; i < claims.size(); ++i) {
            claims[i].sum += part[i].sum;
            claims[i].numbers += part[i].numbers;
            claims[i].addends += part[i].addends;
        }
    }
    return !labelRecurs && std::ranges::any_of(claims, [](const ColumnSum& claim) {
        return claim.isSum() && claim.addends > 1;
    }) && std::ranges::all_of(claims, [](const ColumnSum& claim) { return claim.isSum() || claim.isMean(); });
}

} // namespace

bool isRule(const Names& row) {
    const std::string marks = join(row, "");
    return marks.find_first_not_of("-=:+| \t") == std::string::npos &&
           (marks.find("---") != std::string::npos || marks.find("===") != std::string::npos) &&
           std::ranges::none_of(row, [](const std::string& cell) { return trimmed(cell).size() == 1; });
}

void findFooter(std::string_view text, const Splitter& splitter, FileLayout& layout, Progress& progress) {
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
        if (const std::optional<std::size_t> label = labelColumn(row); label && layout.total.empty()) {
            const auto addsUp = [&](Decimal decimal) {
                return isTotal(row, *label, body.substr(0, begin), splitter, decimal, progress);
            };
            if (!addsUp(Decimal::Point) && !addsUp(Decimal::Comma)) {
                layout.unprovenTotal = line;
                break;
            }
            layout.total = line;
        } else if (!isRule(row) && !(row.size() != layout.header.size() && isRemark(line))) {
            break;
        }
        end = begin;
    }
    layout.dataEnd = layout.dataBegin + end;
    layout.footer = text.substr(layout.dataEnd);
}

} // namespace shufflescope
