#include "engine/input/guessing/order_fields.h"

#include "engine/base/text.h"
#include "engine/input/parsing/dates.h"
#include "engine/input/table.h"
#include "engine/job/edits.h"

#include <algorithm>
#include <charconv>

namespace shufflescope {
namespace {

/// The cells of each text field in the first rows, without the missing ones.
std::vector<Names> filledCells(const Source& source, const InputSpec& input) {
    const Splitter splitter = splitterFor(input, source);
    const std::string_view text = sampleText(source);
    const FileLayout layout = detectLayout(text, input, splitter);
    const std::vector<std::string_view> rows = firstRows(text, layout.dataBegin, splitter);
    std::vector<Names> cells(input.fields.size());
    if (rows.empty())
        return cells;
    RowParser parser(input, splitter, layout, source.files[0].path, std::vector<Spelling>(cells.size()));
    std::vector<Value> values(cells.size());
    for (const std::string_view row : rows)
        if (parser.parse(row, false, values.data()))
            for (std::size_t i = 0; i < cells.size(); ++i)
                if (!isMissingMark(trimmed(values[i].text())))
                    cells[i].emplace_back(trimmed(values[i].text()));
    return cells;
}

/// 0101 and +4930123456 are read from the left, whatever their length.
bool isCode(const std::string& cell) {
    return cell.size() > 1 && (cell[0] == '0' || (cell[0] == '+' && cell.size() > 8)) &&
           std::all_of(cell.begin() + 1, cell.end(), isDigit);
}

/// 1.10.12 and 10.100.200.250 could be a date and a number, but among cells that cannot they are neither.
bool isDotted(const std::string& cell) {
    const std::size_t last = cell.rfind('.');
    return cell.find('.') != last && cell.find('.') < 4 && cell.size() - last <= 4 &&
           cell.find_first_not_of("0123456789.") == std::string::npos;
}

std::optional<Type> orderType(const Names& cells) {
    if (std::ranges::any_of(cells, isCode))
        return std::nullopt;
    for (const Type type : {Type::Date, Type::Double}) {
        CellParser parser(type, orderPattern, {});
        const auto ranked = std::ranges::count_if(cells, [&](const std::string& cell) {
            Value value;
            return !isDotted(cell) && (parser.parse(cell, value) != CellFault::None || !value.missing());
        });
        if (2 * ranked > std::ssize(cells))
            return type;
    }
    return std::nullopt;
}

} // namespace

std::optional<double> secondsOfClock(std::string_view cell) {
    std::optional<bool> afternoon;
    for (const std::string_view half : {"am", "pm", "a.m.", "p.m."}) {
        if (cell.size() > half.size() && equalsIgnoringCase(cell.substr(cell.size() - half.size()), half)) {
            afternoon = half[0] == 'p';
            cell.remove_suffix(half.size());
        }
    }
    for (const std::string_view half : {"上午", "下午"}) {
        if (cell.starts_with(half)) {
            afternoon = half == "下午";
            cell.remove_prefix(half.size());
        }
    }
    cell = trimmed(cell.ends_with("\u202F") ? cell.substr(0, cell.size() - 3) : cell);
    double seconds = 0;
    int parts = 0;
    for (double unit = 3600; parts < 3 && (parts == 0 || cell.starts_with(':')); unit /= 60, ++parts) {
        cell.remove_prefix(parts == 0 ? 0 : 1);
        unsigned number = 0;
        const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), number);
        if (error != std::errc() || (parts > 0 && (end - cell.data() != 2 || number > 59)))
            return std::nullopt;
        seconds += unit * (parts == 0 && afternoon ? number % 12 + (*afternoon ? 12 : 0) : number);
        cell.remove_prefix(static_cast<std::size_t>(end - cell.data()));
    }
    if (cell.starts_with('.') || cell.starts_with(',')) {
        cell.remove_prefix(1);
        for (double unit = 0.1; !cell.empty() && isDigit(cell[0]); unit /= 10, cell.remove_prefix(1))
            seconds += unit * (cell[0] - '0');
    }
    return cell.empty() && (parts > 1 || afternoon) ? std::optional(seconds) : std::nullopt;
}

std::string_view withoutUnit(std::string_view cell) {
    constexpr std::size_t longestUnit = 12;
    const std::size_t end = cell.find_last_of("0123456789") + 1;
    return end > 0 && cell.size() - end <= longestUnit ? cell.substr(0, end) : cell;
}

bool parseMonth(std::string_view cell, Value& out) {
    return std::ranges::any_of(
        std::array{"MMM yyyy", "MMM-yyyy", "MMM-yy", "yyyy-M", "yyyy/M", "M/yyyy", "yyyy年M月"},
        [&](const char* pattern) { return parseDate(cell, pattern, out) == CellFault::None; });
}

void addOrderFields(const Source& source, const Names& wanted, InputSpec& input) {
    InputSpec texts = input;
    std::erase_if(texts.fields, [&](const FieldSpec& field) {
        return field.type != Type::Text || !contains(wanted, field.name);
    });
    const std::vector<Names> cells = filledCells(source, texts);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        FieldSpec field = texts.fields[i];
        const std::optional<Type> type = orderType(cells[i]);
        if (!type)
            continue;
        while (contains(namesOf(input.fields), field.name))
            field.name += "_order";
        field.type = *type;
        field.pattern = orderPattern;
        input.fields.push_back(field);
    }
}

} // namespace shufflescope
