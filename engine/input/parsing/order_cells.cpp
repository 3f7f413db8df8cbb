#include "engine/input/parsing/order_cells.h"

#include "engine/base/text.h"
#include "engine/input/parsing/dates.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace shufflescope {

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

std::optional<std::string> withLeapYear(std::string_view cell) {
    const std::size_t colon = cell.find(':');
    const std::size_t end = colon == std::string_view::npos ? cell.size() : cell.rfind(' ', colon);
    // Without a time or the name of a month, it is more likely a number.
    if (end == std::string_view::npos || (end == cell.size() && std::ranges::none_of(cell, isLetter)))
        return std::nullopt;
    return std::string(cell).insert(end, " 2000");
}

} // namespace shufflescope
