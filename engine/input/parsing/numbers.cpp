#include "engine/input/parsing/numbers.h"

#include "engine/base/text.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>

namespace shufflescope {
namespace {

/// East Asian keyboards type digits and their marks in full-width forms, such as １２．５.
std::string withAsciiForms(std::string_view text) {
    if (text.find('\xEF') == std::string_view::npos)
        return std::string(text);
    return toQString(text).normalized(QString::NormalizationForm_KC).toStdString();
}

/// An amount of money, or a percentage, as a bare number: -$5, 5 €, and the accountant's (5.00) and 5.00-.
std::string bareAmount(std::string_view text) {
    // Without a mark or a currency, (1990) and 1990- are more likely years.
    bool isMoney = text.find_first_of(".,") != std::string_view::npos;
    std::string bare(text);
    for (const std::string_view currency :
         {"NT$", "US$", "HK$", "R$", "$", "€", "£", "¥", "₹", "₩", "元", "%"}) {
        const std::size_t at = bare.find(currency);
        if (at == std::string_view::npos || (bare.find_first_of("0123456789") < at &&
                                             bare.find_first_of("0123456789", at) != std::string_view::npos))
            continue;
        std::size_t begin = at;
        std::size_t end = at + currency.size();
        for (const std::string_view space : {" ", "\u00A0"}) {
            begin -= text.substr(0, begin).ends_with(space) ? space.size() : 0;
            end += text.substr(end).starts_with(space) ? space.size() : 0;
        }
        bare.erase(begin, end - begin);
        isMoney = true;
        break;
    }
    if (isMoney && bare.starts_with('(') && bare.ends_with(')'))
        return std::string(1, '-').append(bare, 1, bare.size() - 2);
    return isMoney && bare.ends_with('-') ? std::string(1, '-').append(bare, 0, bare.size() - 1) : bare;
}

/// The number with only a minus, digits, a decimal point and an exponent, if it is well formed with this mark.
std::optional<std::string> plainForm(std::string_view text, Decimal decimal) {
    const char mark = decimal == Decimal::Comma ? ',' : '.';
    const auto take = [&text](std::string_view prefix) {
        const bool found = text.starts_with(prefix);
        text.remove_prefix(found ? prefix.size() : 0);
        return found;
    };
    const auto digitsAhead = [&text] { return std::min(text.find_first_not_of("0123456789"), text.size()); };
    const auto takeGrouping = [&] {
        return take(mark == ',' ? "." : ",") || take(" ") || take("'") || take("\u2019") || take("\u00A0") ||
               take("\u202F");
    };
    std::string plain = take("-") || take("\u2212") ? "-" : "";
    if (plain.empty())
        take("+");
    if (text.starts_with('-'))
        return std::nullopt;
    const bool mayBeGrouped = digitsAhead() >= 1 && digitsAhead() <= 3 && text[0] != '0';
    for (bool first = true; first || (mayBeGrouped && takeGrouping()); first = false) {
        const std::size_t digits = digitsAhead();
        if (!first && digits != 3)
            return std::nullopt;
        plain += text.substr(0, digits);
        text.remove_prefix(digits);
    }
    if (take({&mark, 1}))
        plain += '.';
    return text.find_first_not_of("0123456789eE+-") == std::string_view::npos
               ? std::optional(plain + std::string(text))
               : std::nullopt;
}

CellFault readDouble(std::string_view text, double& out) {
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), out);
    return error != std::errc::invalid_argument && end == text.data() + text.size() ? CellFault::None
                                                                                    : CellFault::NotOfType;
}

CellFault readWhole(std::string_view text, std::int64_t& out) {
    // Data frames write whole numbers as 12.0 once a column has a gap.
    if (const std::size_t point = text.find('.');
        point != std::string_view::npos && text.find_first_not_of('0', point + 1) == std::string_view::npos)
        text = text.substr(0, point);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), out);
    if (error == std::errc::invalid_argument || end != text.data() + text.size())
        return CellFault::NotOfType;
    return error == std::errc() ? CellFault::None : CellFault::OutOfRange;
}

/// Reads the text with each decimal mark that it may have, and notes which of them worked.
template <class Number, class Read>
CellFault readEitherWay(std::string_view typed, std::optional<Decimal> decimal, Clues& clues, Number& out,
                        Read read) {
    const std::string text = bareAmount(withAsciiForms(typed));
    const auto readAs = [&](Decimal mark, Number& number) {
        const std::optional<std::string> plain = plainForm(text, mark);
        return plain ? read(*plain, number) : CellFault::NotOfType;
    };
    if (decimal)
        return readAs(*decimal, out);
    Number withComma{};
    const CellFault pointFault = readAs(Decimal::Point, out);
    if (readAs(Decimal::Comma, withComma) != CellFault::None) {
        clues |= pointFault == CellFault::None ? clue::decimalPoint : 0;
        return pointFault;
    }
    if (pointFault == CellFault::None && out == withComma)
        return CellFault::None;
    // In a whole-number field, 1.234 is a thousand only on other evidence, and 1,000 is never meant as one.
    constexpr bool whole = std::is_integral_v<Number>;
    const bool commaIsDecimal = text.find(',') != std::string_view::npos;
    if (pointFault != CellFault::None && !(whole && !commaIsDecimal && std::ranges::count(text, '.') == 1)) {
        clues |= clue::decimalComma;
        out = withComma;
        return CellFault::None;
    }
    if (whole == commaIsDecimal) {
        clues |= clue::assumedPoint;
        return CellFault::None;
    }
    clues |= clue::unclear;
    return CellFault::UnclearDecimal;
}

} // namespace

CellFault parseWhole(std::string_view text, std::optional<Decimal> decimal, Clues& clues, std::int64_t& out) {
    return readEitherWay(text, decimal, clues, out, readWhole);
}

CellFault parseDouble(std::string_view text, std::optional<Decimal> decimal, Clues& clues, double& out) {
    const std::string_view unsignedText = text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    if (readDouble(unsignedText, out) != CellFault::None)
        return readEitherWay(text, decimal, clues, out, readDouble);
    const std::size_t point = text.find('.');
    if (point == std::string_view::npos || decimal == Decimal::Point)
        return CellFault::None;
    if (decimal)
        return readEitherWay(text, decimal, clues, out, readDouble);
    const bool mayBeGrouped = text.size() - point == 4 && std::abs(out) >= 1 && std::abs(out) < 1000;
    clues |= mayBeGrouped ? clue::assumedPoint : clue::decimalPoint;
    return CellFault::None;
}

bool ExactNumber::operator<(const ExactNumber& other) const {
    if (sign != other.sign)
        return sign < other.sign;
    const auto size = std::tie(exponent, digits);
    const auto otherSize = std::tie(other.exponent, other.digits);
    return sign < 0 ? otherSize < size : size < otherSize;
}

ExactNumber parseExactly(std::string_view text, std::optional<Decimal> decimal) {
    const std::string bare = bareAmount(withAsciiForms(text));
    std::optional<std::string> plain = plainForm(bare, decimal.value_or(Decimal::Point));
    if (!plain)
        plain = plainForm(bare, Decimal::Comma);
    if (!plain)
        return {};
    const bool negative = plain->starts_with('-');
    const std::size_t power = std::min(plain->find_first_of("eE"), plain->size());
    std::string digits = plain->substr(0, power).substr(negative ? 1 : 0);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    const std::size_t first = digits.find_first_not_of('0');
    if (first == std::string_view::npos)
        return {};
    return {.sign = negative ? -1 : 1,
            .exponent = static_cast<std::int64_t>(point) - static_cast<std::int64_t>(first) +
                        toQString(*plain).mid(static_cast<qsizetype>(power) + 1).toInt(),
            .digits = digits.substr(first, digits.find_last_not_of('0') + 1 - first)};
}

} // namespace shufflescope
