#include "engine/input/parsing/dates.h"

#include "engine/base/text.h"

#include <array>
#include <chrono>

namespace shufflescope {
namespace {

constexpr std::array<std::string_view, 12> monthNames{"january",   "february", "march",    "april",
                                                      "may",       "june",     "july",     "august",
                                                      "september", "october",  "november", "december"};
constexpr std::array<std::string_view, 7> dayNames{"monday", "tuesday",  "wednesday", "thursday",
                                                   "friday", "saturday", "sunday"};

struct DateParts {
    int year = 1970, month = 1, day = 1, hour = 0, minute = 0, second = 0, microsecond = 0;
    std::optional<bool> afternoon;
    std::optional<int> zoneMinutes;

    CellFault toValue(Value& out) const {
        using namespace std::chrono;
        if (month > 12 || day > 31 || hour > (afternoon ? 12 : 23) || minute > 59 || second > 59)
            return CellFault::NotOfType;
        const year_month_day date = std::chrono::year(year) / month / day;
        const microseconds time = hours(afternoon ? hour % 12 + (*afternoon ? 12 : 0) : hour) +
                                  minutes(minute - zoneMinutes.value_or(0)) + seconds(second) +
                                  microseconds(microsecond);
        const Kind withoutZone = time.count() != 0 ? Kind::LocalTime : Kind::Day;
        const Kind kind = zoneMinutes ? Kind::UtcTime : withoutZone;
        out = Value::of(kind, (sys_days(date).time_since_epoch() + time).count());
        return date.ok() ? CellFault::None : CellFault::NotOfType;
    }
};

/// Each method takes its piece from the front of the text, or takes nothing and returns false or 0.
struct Scanner {
    std::string_view rest;

    bool take(std::string_view word) {
        const bool found = equalsIgnoringCase(rest.substr(0, word.size()), word);
        rest.remove_prefix(found ? word.size() : 0);
        return found;
    }
    bool take(char c) {
        const bool found = rest.starts_with(c);
        rest.remove_prefix(found ? 1 : 0);
        return found;
    }
    void skip(std::string_view anyOf) {
        rest.remove_prefix(std::min(rest.find_first_not_of(anyOf), rest.size()));
    }

    /// Returns how many digits it took.
    std::size_t number(std::size_t maxDigits, int& out) {
        std::size_t digits = 0;
        int value = 0;
        for (; digits < maxDigits && digits < rest.size() && isDigit(rest[digits]); ++digits)
            value = value * 10 + (rest[digits] - '0');
        out = digits > 0 ? value : out;
        rest.remove_prefix(digits);
        return digits;
    }

    /// A name, or its first three or more letters.
    template <std::size_t Count>
    bool name(const std::array<std::string_view, Count>& names, int& out) {
        std::size_t size = 0;
        while (size < rest.size() && isLetter(rest[size]))
            ++size;
        for (std::size_t i = 0; size >= 3 && i < Count; ++i) {
            if (size <= names[i].size() && take(names[i].substr(0, size))) {
                out = static_cast<int>(i) + 1;
                return true;
            }
        }
        return false;
    }

    bool weekday() {
        int ignored = 0;
        return name(dayNames, ignored);
    }

    bool fraction(DateParts& parts) {
        const std::size_t digits = number(6, parts.microsecond);
        for (std::size_t i = digits; i < 6; ++i)
            parts.microsecond *= 10;
        skip("0123456789");
        return digits > 0;
    }

    bool halfOfDay(DateParts& parts) {
        if (take("pm") || take("p.m."))
            parts.afternoon = true;
        else if (take("am") || take("a.m."))
            parts.afternoon = false;
        return parts.afternoon.has_value();
    }

    /// Names such as CST and IST are left out: each stands for several zones.
    bool zoneName(DateParts& parts) {
        constexpr std::array<std::pair<std::string_view, int>, 9> hoursAhead{{{"EST", -5},
                                                                              {"EDT", -4},
                                                                              {"MST", -7},
                                                                              {"MDT", -6},
                                                                              {"PST", -8},
                                                                              {"PDT", -7},
                                                                              {"CET", 1},
                                                                              {"CEST", 2},
                                                                              {"JST", 9}}};
        for (const auto& [name, hours] : hoursAhead) {
            if (take(name)) {
                parts.zoneMinutes = 60 * hours;
                return true;
            }
        }
        return false;
    }

    bool zone(DateParts& parts) {
        if (!rest.empty() && isLetter(rest[0]) && rest[0] != 'Z' && zoneName(parts))
            return true;
        if (take('Z') || take("utc") || take("gmt"))
            parts.zoneMinutes = 0;
        int sign = 0;
        if (take('+'))
            sign = 1;
        else if (take('-'))
            sign = -1;
        if (sign == 0)
            return parts.zoneMinutes.has_value();
        int hours = 0;
        int minutes = 0;
        const bool hasHours = number(2, hours) > 0;
        take(':');
        number(2, minutes);
        parts.zoneMinutes = sign * (hours * 60 + minutes);
        return hasHours && hours <= 18 && minutes < 60;
    }
};

/// One of the three pieces of a date, before it is known which it is.
struct Piece {
    int value = 0;
    std::size_t digits = 0; ///< 0 for a month's name.
};

/// The century that spreadsheets and strptime roughly agree on.
int fullYear(const Piece& piece) {
    return piece.digits != 2 ? piece.value : piece.value + (piece.value < 69 ? 2000 : 1900);
}

bool readPieces(Scanner& in, std::array<Piece, 3>& pieces) {
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const std::size_t before = in.rest.size();
        if (i > 0)
            in.skip("-/., ");
        pieces[i].digits = in.number(4, pieces[i].value);
        if (pieces[i].digits == 0 && !in.name(monthNames, pieces[i].value))
            return false;
        if (pieces[i].digits > 0 && i > 0 && before - in.rest.size() == pieces[i].digits &&
            pieces[i - 1].digits == 4 && pieces[i].digits == 4) { // 20240131
            pieces = {pieces[0], Piece{pieces[1].value / 100, 2}, Piece{pieces[1].value % 100, 2}};
            return i == 1;
        }
        if (!in.rest.empty() && !isDigit(in.rest[0]) && in.rest[0] != '-')
            for (const std::string_view suffix : {"st", "nd", "rd", "th", "年", "月", "日"})
                in.take(suffix);
    }
    // In Jun 14 15:16:01, the 15 is an hour.
    return pieces[0].digits == 4 || pieces[2].digits != 2 || !in.rest.starts_with(':');
}

/// 2024-01-31, with or without 12:30:00, is how nearly every large file has its dates.
bool readPlainIso(std::string_view text, DateParts& parts) {
    if (text.size() != 10 && text.size() != 19)
        return false;
    bool digits = true;
    const auto pair = [&](std::size_t at) {
        digits = digits && isDigit(text[at]) && isDigit(text[at + 1]);
        return (text[at] - '0') * 10 + text[at + 1] - '0';
    };
    parts = {pair(0) * 100 + pair(2), pair(5), pair(8)};
    if (text.size() == 19) {
        parts.hour = pair(11);
        parts.minute = pair(14);
        parts.second = pair(17);
        digits = digits && (text[10] == 'T' || text[10] == ' ') && text[13] == ':' && text[16] == ':';
    }
    return digits && text[4] == '-' && text[7] == '-';
}

bool readTime(Scanner& in, DateParts& parts) {
    if (in.rest.empty())
        return true;
    in.skip("T:, ");
    if (in.rest.starts_with('\xE4')) { // Chinese puts the half of the day first.
        parts.afternoon = in.take("下午");
        if (!*parts.afternoon && !in.take("上午"))
            return false;
        in.skip(" ");
    }
    if (in.number(2, parts.hour) == 0)
        return false;
    const bool hasMinutes = in.take(':') && in.number(2, parts.minute) == 2;
    if (in.take(':') &&
        (in.number(2, parts.second) != 2 || ((in.take('.') || in.take(',')) && !in.fraction(parts))))
        return false;
    if (in.rest.empty())
        return hasMinutes;
    in.skip(" \u202F");
    if (!in.halfOfDay(parts) && !hasMinutes)
        return false;
    in.skip(" ");
    return in.rest.empty() || (in.zone(parts) && in.rest.empty());
}

/// Mar 15 10:00:00 UTC 2024, as date(1) and java.util.Date print it: the year comes after the time.
bool readUnixDate(Scanner in, std::array<Piece, 3>& pieces, DateParts& parts) {
    std::array<Piece, 3> found;
    if (!in.name(monthNames, found[0].value))
        return false;
    in.skip(" ");
    found[1].digits = in.number(2, found[1].value);
    const std::size_t blank = in.rest.rfind(' ');
    if (blank == std::string_view::npos || blank == 0)
        return false;
    Scanner time{in.rest.substr(0, blank)};
    Scanner year{in.rest.substr(blank + 1)};
    found[2].digits = year.number(4, found[2].value);
    DateParts read;
    if (found[2].digits != 4 || !year.rest.empty() || !readTime(time, read))
        return false;
    pieces = found;
    parts = read;
    return true;
}

} // namespace

CellFault parseDate(std::string_view text, std::optional<DateOrder> order, Clues& clues, Value& out) {
    if (DateParts plain; readPlainIso(text, plain))
        return plain.toValue(out);
    Scanner in{text};
    if (in.weekday())
        in.skip("., ");
    std::array<Piece, 3> pieces;
    DateParts parts;
    if (!readUnixDate(in, pieces, parts) && !(readPieces(in, pieces) && readTime(in, parts)))
        return CellFault::NotOfType;
    const auto as = [&](const Piece& year, const Piece& month, const Piece& day) {
        parts.year = fullYear(year);
        parts.month = month.value;
        parts.day = day.value;
        const bool wellFormed = (year.digits == 2 || year.digits == 4) && day.digits > 0;
        return wellFormed ? parts.toValue(out) : CellFault::NotOfType;
    };
    const auto& [first, second, third] = pieces;
    const bool mayStartWithYear = first.digits == 2 && third.digits <= 2;
    const bool yearFirst = order == DateOrder::YearFirst;
    if (first.digits == 4 || (yearFirst && mayStartWithYear))
        return as(first, second, third);
    if (first.digits == 0 || second.digits == 0)
        return first.digits == 0 ? as(third, first, second) : as(third, second, first);
    if (third.digits == 2) {
        const bool fits = mayStartWithYear && as(first, second, third) == CellFault::None;
        clues |= clue::shortYear | (fits ? 0 : clue::notYearFirst);
    }
    if ((order && !yearFirst) || first.value == second.value)
        return order == DateOrder::DayFirst ? as(third, second, first) : as(third, first, second);
    const bool dayFirst = first.value > 12;
    if (const CellFault fault = dayFirst ? as(third, second, first) : as(third, first, second);
        fault != CellFault::None)
        return fault;
    const bool unclear = !dayFirst && second.value <= 12;
    if (unclear)
        clues |= clue::unclear;
    else
        clues |= dayFirst ? clue::dayFirst : clue::monthFirst;
    return unclear ? CellFault::UnclearDateOrder : CellFault::None;
}

CellFault parseDate(std::string_view text, std::string_view pattern, Value& out) {
    Scanner in{text};
    DateParts parts;
    const auto read = [&](char letter, std::size_t count) -> bool {
        switch (letter) {
        case 'y':
        case 'u': {
            Piece year;
            year.digits = in.number(count == 2 ? 2 : 4, year.value);
            parts.year = fullYear(year);
            return year.digits == (count == 2 ? 2 : 4);
        }
        case 'M': return count >= 3 ? in.name(monthNames, parts.month) : in.number(2, parts.month) > 0;
        case 'd': return in.number(2, parts.day) > 0;
        case 'E': return in.weekday();
        case 'H':
        case 'h': return in.number(2, parts.hour) > 0;
        case 'm': return in.number(2, parts.minute) > 0;
        case 's': return in.number(2, parts.second) > 0;
        case 'S': return in.fraction(parts);
        case 'a': return in.halfOfDay(parts);
        default: return in.zone(parts);
        }
    };
    bool quoted = false;
    while (!pattern.empty()) {
        const char c = pattern[0];
        const bool isField = isLetter(c) && !quoted;
        const std::size_t count = isField ? std::min(pattern.find_first_not_of(c), pattern.size()) : 1;
        if (c == '\'')
            quoted = !quoted;
        else if (!(isField ? read(c, count) : in.take(c)))
            return CellFault::NotOfType;
        pattern.remove_prefix(count);
    }
    return in.rest.empty() ? parts.toValue(out) : CellFault::NotOfType;
}

std::string_view beyondMicroseconds(std::string_view date) {
    constexpr std::size_t kept = 6;
    const std::size_t mark = date.find_first_of(".,", date.find(':'));
    if (mark == std::string_view::npos)
        return {};
    std::string_view digits = date.substr(mark + 1);
    digits = digits.substr(0, digits.find_first_not_of("0123456789"));
    digits = digits.substr(0, digits.find_last_not_of('0') + 1);
    return digits.substr(std::min(kept, digits.size()));
}

std::optional<char> unknownPatternLetter(std::string_view pattern) {
    bool quoted = false;
    for (const char c : pattern) {
        quoted = quoted != (c == '\'');
        if (isLetter(c) && !quoted && std::string_view("yuMdEHhmsSaXxZz").find(c) == std::string_view::npos)
            return c;
    }
    return std::nullopt;
}

} // namespace shufflescope
