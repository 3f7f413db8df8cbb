#include "engine/data/value.h"

#include <fmt/compile.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>

namespace shufflescope {
namespace {

char* append(std::string_view text, char* out) {
    return std::copy(text.begin(), text.end(), out);
}

char* printScientific(double number, char* out) {
    std::array<char, maxPrintedNumber> digits{};
    char* const first = digits.data();
    char* end = std::to_chars(first, first + digits.size(), number, std::chars_format::scientific).ptr;
    // Java shows at least two digits, and picks the nearest two: 4.9E-324, not 5.0E-324.
    if (std::find(first, end, '.') == end)
        end = std::to_chars(first, first + digits.size(), number, std::chars_format::scientific, 1).ptr;
    char* const mark = std::find(first, end, 'e');
    int exponent = 0;
    std::from_chars(mark + (mark[1] == '+' ? 2 : 1), end, exponent);
    return fmt::format_to(std::copy(first, mark, out), FMT_COMPILE("E{}"), exponent);
}

char* printDigits(std::int64_t whole, int width, char after, char* out) {
    auto number = static_cast<std::uint32_t>(whole); // Narrow division is faster.
    for (int i = width - 1; i >= 0; --i, number /= 10)
        out[i] = static_cast<char>('0' + number % 10);
    out[width] = after;
    return out + width + 1;
}

/// Double.toString of JDK 19 and later.
char* printDouble(double number, char* out) {
    if (std::isnan(number))
        return append("NaN", out);
    if (std::isinf(number))
        return append(number < 0 ? "-Infinity" : "Infinity", out);
    const double size = std::abs(number);
    if (size != 0 && (size < 1e-3 || size >= 1e7))
        return printScientific(number, out);
    // Most doubles were typed with a few decimals. Up to 15 digits, no shorter form gives the same number.
    constexpr std::int64_t scale = 100'000'000;
    const std::int64_t scaled = std::llrint(size * scale);
    if (static_cast<double>(scaled) / scale != size)
        return fmt::format_to(out, FMT_COMPILE("{}"), number);
    out = fmt::format_to(append(std::signbit(number) ? "-" : "", out), FMT_COMPILE("{}."), scaled / scale);
    char* end = printDigits(scaled % scale, 8, '0', out);
    while (end > out + 1 && end[-1] == '0')
        --end;
    return end;
}

char* printDate(const Value& value, char* out) {
    using namespace std::chrono;
    const sys_time<microseconds> instant{microseconds(value.number)};
    const year_month_day date(floor<days>(instant));
    out = printDigits(static_cast<int>(date.year()), 4, '-', out);
    out = printDigits(static_cast<unsigned>(date.month()), 2, '-', out);
    out = printDigits(static_cast<unsigned>(date.day()), 2, 'T', out);
    if (value.kind == Kind::Day)
        return out - 1;
    const hh_mm_ss time(instant - floor<days>(instant));
    out = printDigits(time.hours().count(), 2, ':', out);
    out = printDigits(time.minutes().count(), 2, ':', out);
    out = printDigits(time.seconds().count(), 2, '.', out);
    if (const std::int64_t micros = time.subseconds().count(); micros % 1000 != 0)
        out = printDigits(micros, 6, '.', out);
    else if (micros != 0)
        out = printDigits(micros / 1000, 3, '.', out);
    return append(value.kind == Kind::UtcTime ? "Z" : "", out - 1);
}

} // namespace

Kind kindOf(Type type) {
    constexpr std::array kinds{Kind::Int, Kind::Long, Kind::Double, Kind::Text, Kind::Day};
    return kinds[static_cast<std::size_t>(type)];
}

int compareValues(const Value& a, const Value& b, bool descending) {
    if (a.missing() || b.missing())
        return int{a.missing()} - int{b.missing()};
    const std::strong_ordering order = a.kind == Kind::Text ? a.text() <=> b.text() : a.number <=> b.number;
    const int sign = int{std::is_gt(order)} - int{std::is_lt(order)};
    return descending ? -sign : sign;
}

std::int64_t epochMillis(std::int64_t microseconds) {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::microseconds(microseconds)).count();
}

std::int32_t hashCode(const Value& value) {
    switch (value.kind) {
    case Kind::Missing: return 0;
    case Kind::Int:
    case Kind::Long: return static_cast<std::int32_t>(value.number);
    case Kind::Double: return static_cast<std::int32_t>(std::bit_cast<std::int64_t>(value.asDouble()));
    case Kind::Text: {
        std::uint32_t hash = 1;
        for (const char byte : value.text())
            hash = 31 * hash + static_cast<std::uint32_t>(static_cast<std::int8_t>(byte));
        return static_cast<std::int32_t>(hash);
    }
    default: return static_cast<std::int32_t>(epochMillis(value.number));
    }
}

char* print(const Value& value, char* out) {
    switch (value.kind) {
    case Kind::Missing: return out;
    case Kind::Int:
    case Kind::Long: return fmt::format_to(out, FMT_COMPILE("{}"), value.number);
    case Kind::Double: return printDouble(value.asDouble(), out);
    case Kind::Text: return append(value.text(), out);
    default: return printDate(value, out);
    }
}

std::string toString(const Value& value) {
    std::string text(value.size + maxPrintedNumber, '\0');
    text.resize(static_cast<std::size_t>(print(value, text.data()) - text.data()));
    return text;
}

} // namespace shufflescope
