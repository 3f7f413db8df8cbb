#include "engine/java/library/library.h"
#include "engine/java/library/strings.h"

#include <charconv>

namespace shufflescope::java {
namespace {

/// One %… of a format.
struct Conversion {
    std::string_view text;
    std::size_t position = 0; ///< From 1, if it names its argument.
    std::string_view flags;
    std::size_t width = 0;
    std::optional<std::size_t> precision;
    char letter = 0;

    bool has(char flag) const { return flags.find(flag) != std::string_view::npos; }
};

[[noreturn]] void failOnFormat(const QString& why) {
    throwJava("IllegalFormatException", why);
}

std::string_view takeWhileAmong(std::string_view& rest, std::string_view characters) {
    const std::string_view taken = rest.substr(0, rest.find_first_not_of(characters));
    rest.remove_prefix(taken.size());
    return taken;
}

std::size_t takeCount(std::string_view& rest) {
    std::size_t count = 0;
    for (const char digit : takeWhileAmong(rest, "0123456789"))
        Heap::requireStringSize(count = 10 * count + static_cast<std::size_t>(digit - '0'));
    return count;
}

/// The rules of java.util.Formatter.
bool isLegal(const Conversion& conversion) {
    const auto isOneOf = [&](std::string_view letters) {
        return letters.find(conversion.letter) != letters.npos;
    };
    const auto isRepeated = [&](char flag) { return std::ranges::count(conversion.flags, flag) > 1; };
    if (isOneOf("n%"))
        return conversion.text.size() == 2;
    return !std::ranges::any_of(std::string_view("-+ 0,"), isRepeated) &&
           !(conversion.has('-') && conversion.has('0')) && !(conversion.has('+') && conversion.has(' ')) &&
           (conversion.width > 0 || !(conversion.has('-') || conversion.has('0'))) &&
           (isOneOf("dfe") || !(conversion.has('+') || conversion.has(' '))) &&
           (isOneOf("df") || !conversion.has(',')) && (isOneOf("dxXofe") || !conversion.has('0')) &&
           (isOneOf("fesb") || !conversion.precision);
}

Conversion takeConversion(std::string_view& rest) {
    const std::string_view whole = rest;
    Conversion conversion;
    rest.remove_prefix(1);
    std::string_view ahead = rest;
    if (const std::size_t position = takeCount(ahead); position > 0 && ahead.starts_with('$')) {
        conversion.position = position;
        rest = ahead.substr(1);
    }
    conversion.flags = takeWhileAmong(rest, "-+ 0,");
    conversion.width = takeCount(rest);
    if (rest.size() > 1 && rest[0] == '.' && isDigit(rest[1])) {
        rest.remove_prefix(1);
        conversion.precision = takeCount(rest);
    }
    conversion.text = whole.substr(0, whole.size() - rest.size() + 1);
    if (rest.empty() || std::string_view("dxXofesbcn%").find(rest[0]) == std::string_view::npos)
        failOnFormat(
            fill(Tr::tr("\"%1\" is not a conversion that a job's Java has."), excerpt(conversion.text)));
    conversion.letter = rest[0];
    rest.remove_prefix(1);
    if (!isLegal(conversion))
        failOnFormat(fill(Tr::tr("the flags, the width and the precision of \"%1\" do not go together."),
                          excerpt(conversion.text)));
    return conversion;
}

/// The shortest digits of a double, which is 0.digits times ten to the power of `point`.
struct Decimal {
    std::string digits;
    std::int64_t point = 0;

    explicit Decimal(double size) {
        std::array<char, maxPrintedNumber> buffer{};
        char* const first = buffer.data();
        const std::string_view text(
            first, std::to_chars(first, first + buffer.size(), size, std::chars_format::scientific).ptr);
        digits = text.substr(0, text.find('e'));
        std::erase(digits, '.');
        point = parseWhole(text.substr(text.find('e') + 1), 10, Base::Int) + 1;
    }

    /// Java rounds these digits half up, where printf would round the binary value.
    void keep(std::int64_t count) {
        if (count >= std::ssize(digits))
            return;
        const bool up = count >= 0 && digits[count] >= '5';
        digits.resize(std::max<std::int64_t>(count, 0));
        if (!up)
            return;
        digits.erase(digits.find_last_not_of('9') + 1);
        if (digits.empty()) {
            digits = "0";
            ++point;
        }
        ++digits.back();
    }

    std::string between(std::int64_t begin, std::int64_t end) const {
        std::string text;
        for (std::int64_t i = begin; i < end; ++i)
            text += i >= 0 && i < std::ssize(digits) ? digits[i] : '0';
        return text;
    }
};

std::string withCommas(std::string digits, const Conversion& conversion) {
    for (auto at = std::ssize(digits) - 3; conversion.has(',') && at > 0; at -= 3)
        digits.insert(at, 1, ',');
    return digits;
}

std::string withSign(bool negative, std::string digits, const Conversion& conversion,
                     bool padsWithZeros = true) {
    std::string sign;
    if (negative)
        sign = "-";
    else if (conversion.has('+'))
        sign = "+";
    else if (conversion.has(' '))
        sign = " ";
    if (padsWithZeros && conversion.has('0') && conversion.width > sign.size() + digits.size())
        digits.insert(0, conversion.width - sign.size() - digits.size(), '0');
    return sign + digits;
}

std::string formatReal(double number, const Conversion& conversion) {
    if (!std::isfinite(number))
        return std::isnan(number) ? "NaN" : withSign(number < 0, "Infinity", conversion, false);
    Decimal decimal(std::abs(number));
    const auto places = static_cast<std::int64_t>(conversion.precision.value_or(6));
    const bool scientific = conversion.letter == 'e';
    decimal.keep((scientific ? 1 : decimal.point) + places);
    const std::int64_t point = scientific ? 1 : decimal.point;
    std::string text = withCommas(decimal.between(std::min<std::int64_t>(point - 1, 0), point), conversion);
    if (places > 0)
        text += '.' + decimal.between(point, point + places);
    if (const std::int64_t exponent = decimal.point - 1; scientific)
        text.append(exponent < 0 ? "e-" : "e+").append(std::abs(exponent) < 10 ? "0" : "") +=
            std::to_string(std::abs(exponent));
    return withSign(std::signbit(number), text, conversion);
}

std::string formatWhole(const FormatArgument& argument, const Conversion& conversion) {
    const std::int64_t number = argument.value.whole;
    const bool negative = conversion.letter == 'd' && number < 0;
    auto bits = static_cast<std::uint64_t>(negative ? negated(number) : number);
    if (const Base base = argument.type.base; !negative && base != Base::Long) {
        if (base == Base::Byte)
            bits &= 0xFF;
        else
            bits &= base == Base::Short ? 0xFFFF : 0xFFFF'FFFF;
    }
    std::array<char, maxPrintedNumber> buffer{};
    int radix = 16;
    if (conversion.letter == 'd')
        radix = 10;
    else if (conversion.letter == 'o')
        radix = 8;
    std::string digits(buffer.data(),
                       std::to_chars(buffer.data(), buffer.data() + buffer.size(), bits, radix).ptr);
    for (char& digit : digits)
        digit = conversion.letter == 'X' && isLetter(digit) ? static_cast<char>(digit - 'a' + 'A') : digit;
    return withSign(negative, withCommas(digits, conversion), conversion);
}

Cell formatOne(Frame& frame, const FormatArgument& argument, const Conversion& conversion) {
    const JavaType type = argument.type;
    const bool null = type.isNullable() && argument.value.isNull();
    const char letter = conversion.letter;
    if (letter == 'X' && null)
        return Cell::ofText("NULL");
    if (letter == 'b' || letter == 's' || null) {
        const Cell truth = Cell::ofBool(!null && (type.base != Base::Boolean || argument.value.whole != 0));
        const Cell text =
            letter == 'b' ? stringOf(frame, truth, Base::Boolean) : stringOf(frame, argument.value, type);
        const std::int64_t size = Units(frame, text).size();
        return substring(frame, text, 0,
                         std::min(size, static_cast<std::int64_t>(conversion.precision.value_or(size))));
    }
    const bool real = letter == 'f' || letter == 'e';
    if (real && type.base == Base::Double)
        return frame.heap.copy(formatReal(argument.value.real, conversion));
    if (letter == 'c' && type.isWhole() && type.base != Base::Long) {
        if (argument.value.whole < 0 || argument.value.whole > QChar::LastValidCodePoint)
            failOnFormat(fill(Tr::tr("%1 is not a character."), argument.value.whole));
        return stringOfCodePoint(frame, argument.value.whole);
    }
    if (real || letter == 'c' || !type.isWhole() || type.base == Base::Char)
        failOnFormat(fill(Tr::tr("%1 cannot show a value of the type %2."), excerpt(conversion.text),
                          nameOf(type.base)));
    return frame.heap.copy(formatWhole(argument, conversion));
}

} // namespace

Cell formatString(Frame& frame, std::string_view format, std::span<const FormatArgument> arguments) {
    std::string result;
    std::size_t next = 0;
    frame.spendOnText(format.size());
    for (std::size_t mark = 0; (mark = format.find('%')) != std::string_view::npos;) {
        result += format.substr(0, mark);
        format.remove_prefix(mark);
        const Conversion conversion = takeConversion(format);
        if (conversion.letter == '%' || conversion.letter == 'n') {
            result += conversion.letter == 'n' ? '\n' : '%';
            continue;
        }
        const std::size_t index = conversion.position > 0 ? conversion.position - 1 : next++;
        if (index >= arguments.size())
            failOnFormat(fill(Tr::tr("there is no argument for %1."), excerpt(conversion.text)));
        frame.spend(60 + conversion.width + conversion.precision.value_or(0));
        const Cell text = formatOne(frame, arguments[index], conversion);
        frame.spendOnText(text.size);
        const auto size = static_cast<std::size_t>(Units(frame, text).size());
        const std::size_t padding = std::max(conversion.width, size) - size;
        result.append(conversion.has('-') ? 0 : padding, ' ').append(text.text());
        Heap::requireStringSize(result.append(conversion.has('-') ? padding : 0, ' ').size());
    }
    result += format;
    if (!hasHalfPair(result))
        return frame.heap.copy(result);
    decodeUnits(result,
                frame.wideScratch); // Joins two halves of a surrogate pair that are now next to each other.
    return stringOfUnits(frame, frame.wideScratch);
}

} // namespace shufflescope::java
