#include "engine/input/guessing/separator.h"

#include "engine/base/text.h"
#include "engine/input/guessing/first_rows.h"
#include "engine/input/parsing/cells.h"
#include "engine/input/parsing/framing.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// In order of preference: a comma also marks decimals, and a semicolon seldom means anything else.
constexpr std::array usualSeparators{"\t", "::", "|", ";", ","};

/// The first rows, cut at one separator.
struct Trial {
    std::string separator;
    Rows rows;
    Width width; ///< Empty if the separator is only part of the rows' text.

    bool anyCellHolds(const std::string& text) const {
        return std::ranges::any_of(rows, [&](const Names& row) {
            return std::ranges::any_of(
                row, [&](const std::string& cell) { return cell.find(text) != std::string_view::npos; });
        });
    }

    /// Whether `holds` is true of each comma in the cells, given the cell and the comma's offset.
    bool everyComma(bool (*holds)(const std::string&, std::size_t)) const {
        for (const Names& row : rows)
            for (const std::string& cell : row)
                for (std::size_t at = cell.find(','); at != std::string_view::npos; at = cell.find(',', at + 1))
                    if (!holds(cell, at))
                        return false;
        return true;
    }
};

Trial trySeparator(std::string_view text, const InputSpec& input, const std::string& separator) {
    const Splitter splitter(dialectWith(separator, input));
    Trial trial{separator, splitRows(firstRows(text, afterSkippedLines(text, input), splitter), splitter)};
    const Rows& rows = trial.rows;
    const Width width = usualWidth(rows);
    // Title rows may lack the separator, but most of the others must have it.
    const auto first = std::ranges::find(rows, width.columns, &Names::size);
    const auto separated = std::count_if(first, rows.end(), [](const Names& row) { return row.size() > 1; });
    if (3 * separated >= 2 * (rows.end() - first) && (width.rows > 1 || rows.size() <= 3))
        trial.width = width;
    return trial;
}

bool isBetweenDigits(const std::string& cell, std::size_t at) {
    return at > 0 && isDigit(cell[at - 1]) && isDigit(cell[at + 1]);
}

bool isInProseOrNumber(const std::string& cell, std::size_t at) {
    return cell[at + 1] == ' ' || isBetweenDigits(cell, at);
}

/// Whether the rows themselves show that `a` is meant, although `b` cuts them as evenly.
bool rulesOut(const Trial& a, const Trial& b) {
    return a.separator == "\t" || b.anyCellHolds(a.separator + '"') || b.anyCellHolds('"' + a.separator) ||
           (b.separator == "," && a.everyComma(isBetweenDigits));
}

/// Whether `later` is the likelier of two separators that cut the rows as evenly.
bool winsTie(const Trial& later, const Trial& earlier, const QString& suffix) {
    if (rulesOut(earlier, later))
        return false;
    if (rulesOut(later, earlier))
        return true;
    if (later.separator != ",")
        return false;
    const bool prose = earlier.everyComma(isInProseOrNumber);
    if (suffix == "csv")
        return earlier.separator != ";" || !prose;
    return !prose && later.width.columns > earlier.width.columns;
}

bool isAmount(std::string_view cell) {
    Value value;
    return !cell.ends_with(',') && !cell.starts_with(',') &&
           CellParser(Type::Double, {}, {}).parse(cell, value) != CellFault::NotOfType;
}

/// Whether the commas of `lines` are only those of numbers, in one column or in columns between blanks.
bool commasBelongToNumbers(const std::vector<std::string_view>& lines) {
    // 1,5 may be two cells, unless a header without commas shows that the comma is a decimal mark.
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

Dialect dialectWith(const std::string& separator, const InputSpec& input) {
    const bool blanks = separator.find_first_not_of(" \t") == std::string_view::npos || separator == oneColumn;
    return {input.format, separator, !blanks && input.skipInitialSpace.value_or(!input.separator)};
}

std::string detectSeparator(std::string_view text, const QString& suffix, const InputSpec& input) {
    if (const std::string_view announced = announcedSeparator(text); !announced.empty())
        return std::string(announced);
    Trial best;
    for (const char* separator : usualSeparators) {
        Trial trial = trySeparator(text, input, separator);
        if (trial.width.rows > best.width.rows ||
            (trial.width.rows > 0 && trial.width.rows == best.width.rows && winsTie(trial, best, suffix)))
            best = std::move(trial);
    }
    const std::vector<std::string_view> lines =
        firstRows(text, afterSkippedLines(text, input), Splitter(Format::Split, " "));
    if (best.separator.empty() || (best.separator == "," && commasBelongToNumbers(lines)))
        return input.format == Format::Split && trySeparator(text, input, " ").width.rows > 0
                   ? blanksBetweenColumns(lines)
                   : "";
    // People who type a file put blanks around every separator. One after it is skipped anyway, so it joins the
    // separator only where that tells it from the commas within cells.
    for (const auto& [padded, fewestRows] : {std::pair(" " + best.separator + " ", best.width.rows),
                                             std::pair(best.separator + " ", best.width.rows + 1)}) {
        const Trial trial = trySeparator(text, input, padded);
        if (trial.width.columns == best.width.columns && trial.width.rows >= fewestRows &&
            !trial.anyCellHolds(best.separator + '"'))
            return padded;
    }
    return best.separator;
}

std::string rivalSeparator(std::string_view text, const QString& suffix, const InputSpec& input,
                           const std::string& chosen) {
    if (std::ranges::find(usualSeparators, chosen) == usualSeparators.end() ||
        !announcedSeparator(text).empty())
        return {};
    const Trial taken = trySeparator(text, input, chosen);
    for (const std::string other : usualSeparators) {
        if (other == chosen || (suffix == "csv" && chosen == "," && other != ";") || !taken.anyCellHolds(other))
            continue;
        const Trial trial = trySeparator(text, input, other);
        if (trial.width.rows > 0 && trial.width.rows == taken.width.rows && !rulesOut(taken, trial))
            return other;
    }
    return {};
}

} // namespace shufflescope
