#include "engine/java/library/numbers.h"

#include "engine/java/library/strings.h"

#include <fast_float/fast_float.h>

#include <charconv>

namespace shufflescope::java {
namespace {

template <class Number>
bool readsAll(std::string_view digits, Number& number, int radix) {
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, radix);
    return error == std::errc() && end == digits.data() + digits.size();
}

bool endsWithAny(std::string_view text, std::string_view letters) {
    return !text.empty() && letters.find(text.back()) != std::string_view::npos;
}

std::optional<double> unsignedReal(std::string_view digits) {
    if (endsWithAny(digits, "dDfF"))
        digits.remove_suffix(1);
    if (digits.empty() || !(isDigit(digits[0]) || digits[0] == '.'))
        return {};
    double number = 0;
    const auto [end, error] = fast_float::from_chars(digits.data(), digits.data() + digits.size(), number);
    const bool read = error != std::errc::invalid_argument && end == digits.data() + digits.size();
    return read ? std::optional(number) : std::nullopt;
}

[[noreturn]] void failOnNumber(std::string_view text, Base type) {
    throwJava("NumberFormatException",
              fill(Tr::tr("\"%1\" cannot be read as %2."), excerpt(text), nameOf(type)));
}

/// The escape that `rest` starts with, after its backslash, which is taken off it.
std::optional<char16_t> takeEscape(std::string_view& rest) {
    constexpr std::string_view letters = "btnfrs\"'\\";
    constexpr std::u16string_view meanings = u"\b\t\n\f\r \"'\\";
    if (const std::size_t index = letters.find(rest[0]); index != std::string_view::npos) {
        rest.remove_prefix(1);
        return meanings[index];
    }
    const bool unicode = rest[0] == 'u';
    const std::size_t mostOctal = rest[0] <= '3' ? 3 : 2;
    const std::string_view digits =
        unicode ? rest.substr(1, 4) : rest.substr(0, std::min(rest.find_first_not_of("01234567"), mostOctal));
    std::uint16_t unit = 0;
    if (!readsAll(digits, unit, unicode ? 16 : 8) || (unicode && digits.size() < 4))
        return {};
    rest.remove_prefix(digits.size() + (unicode ? 1 : 0));
    return unit;
}

} // namespace

void failOnZeroDivisor(std::optional<Offset> at) {
    throwJava("ArithmeticException", Tr::tr("division by zero."), at);
}

std::int64_t parseWhole(std::string_view text, std::int64_t radix, Base type) {
    const bool plus = text.starts_with('+') && !text.starts_with("+-");
    std::int64_t number = 0;
    if (radix < 2 || radix > 36 || !readsAll(text.substr(plus ? 1 : 0), number, static_cast<int>(radix)) ||
        narrowed(number, type) != number)
        failOnNumber(text, type);
    return number;
}

double parseReal(std::string_view text) {
    std::string_view rest = javaTrimmed(text);
    const double sign = rest.starts_with('-') ? -1 : 1;
    if (rest.starts_with('-') || rest.starts_with('+'))
        rest.remove_prefix(1);
    if (rest == "NaN")
        return std::numeric_limits<double>::quiet_NaN();
    if (rest == "Infinity")
        return sign * std::numeric_limits<double>::infinity();
    const std::optional<double> size = unsignedReal(rest);
    if (!size)
        failOnNumber(text, Base::Double);
    return sign * *size;
}

Literal numberLiteral(const Syntax& literal, bool afterMinus) {
    std::string plain(literal.text);
    std::erase(plain, '_');
    std::string_view digits = plain;
    const QString invalid = fill(Tr::tr("%1 is not a valid number."), excerpt(literal.text));
    const bool hexadecimal = digits.starts_with("0x") || digits.starts_with("0X");
    if (!hexadecimal && digits.find_first_of(".eEdDfF") != std::string_view::npos) {
        if (endsWithAny(digits, "fF"))
            refuse(Tr::tr("float: use double"), literal.begin);
        const std::optional<double> number = unsignedReal(digits);
        if (!number || std::isinf(*number))
            fail(invalid, literal.begin);
        return {Cell::ofReal(*number), Base::Double};
    }

    const Base type = endsWithAny(digits, "lL") ? Base::Long : Base::Int;
    digits.remove_suffix(type == Base::Long ? 1 : 0);
    const bool binary = digits.starts_with("0b") || digits.starts_with("0B");
    int radix = 10;
    if (hexadecimal)
        radix = 16;
    else if (binary)
        radix = 2;
    else if (digits.starts_with('0'))
        radix = 8;
    std::uint64_t number = 0;
    if (!readsAll(digits.substr(hexadecimal || binary ? 2 : 0), number, radix))
        fail(invalid, literal.begin);
    const std::uint64_t allBits = type == Base::Long ? ~std::uint64_t{0} : ~std::uint32_t{0};
    if (number > (radix == 10 ? allBits / 2 + (afterMinus ? 1 : 0) : allBits))
        fail(fill(type == Base::Long ? Tr::tr("%1 is too large for a long.")
                                     : Tr::tr("%1 is too large for an int. Put an L after it."),
                  excerpt(literal.text)),
             literal.begin);
    return {Cell::ofWhole(narrowed(static_cast<std::int64_t>(number), type)), type};
}

std::u16string quotedUnits(const Syntax& literal) {
    std::u16string units;
    std::u16string plain;
    for (std::string_view rest = literal.text.substr(1, literal.text.size() - 2);;) {
        const std::size_t backslash = rest.find('\\');
        decodeUnits(rest.substr(0, backslash), plain);
        units += plain;
        if (backslash == std::string_view::npos)
            return units;
        const auto at = static_cast<Offset>(literal.begin + (rest.data() - literal.text.data()) + backslash);
        rest.remove_prefix(backslash + 1);
        const std::optional<char16_t> unit = takeEscape(rest);
        if (!unit)
            fail(Tr::tr("Java has no such escape. For a backslash, as in a regular expression, write two."),
                 at);
        units += *unit;
    }
}

} // namespace shufflescope::java
