#include "engine/run/outputs/rounding.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace shufflescope::rounding {
namespace {

bool nearlyEqual(double a, double b, double noise) {
    return std::isfinite(a - b) && std::abs(a - b) <= 1e-10 * std::max(std::abs(a), std::abs(b)) + noise;
}

/// Takes a number with a decimal point from the front of `text`.
std::optional<double> takeDecimal(std::string_view& text) {
    const std::size_t point = text.substr(0, 12).find_first_not_of("0123456789", text.starts_with('-') ? 1 : 0);
    if (point == std::string_view::npos || text[point] != '.')
        return std::nullopt;
    double number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (fault != std::errc())
        return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

/// Java often writes a sum as part of a String.
bool nearlyEqual(std::string_view a, std::string_view b, double noise) {
    // Rounding shows as a long tail of digits. Without one, "1.10" and "1.1" are different texts.
    constexpr std::size_t roundedLength = 12;
    while (!a.empty() && !b.empty()) {
        std::string_view restA = a;
        std::string_view restB = b;
        const std::optional<double> x = takeDecimal(restA);
        const std::optional<double> y = takeDecimal(restB);
        if (x && y && std::max(a.size() - restA.size(), b.size() - restB.size()) >= roundedLength &&
            nearlyEqual(*x, *y, noise)) {
            a = restA;
            b = restB;
        } else if (a.front() == b.front()) {
            a.remove_prefix(1);
            b.remove_prefix(1);
        } else {
            return false;
        }
    }
    return a.empty() && b.empty();
}

struct PrintedNumber {
    double value = 0;
    double lastDigit = 1; ///< What one in that place is worth.
};

/// Takes a number with no exponent from the front of `text`.
std::optional<PrintedNumber> takePrinted(std::string_view& text) {
    PrintedNumber number;
    const auto [end, fault] =
        std::from_chars(text.data(), text.data() + text.size(), number.value, std::chars_format::fixed);
    if (fault != std::errc() || !std::isfinite(number.value))
        return std::nullopt;
    const std::string_view digits(text.data(), end);
    if (const std::size_t point = digits.find('.'); point != std::string_view::npos)
        number.lastDigit = std::pow(0.1, static_cast<double>(digits.size() - point - 1));
    text.remove_prefix(digits.size());
    return number;
}

std::uint64_t mixed(std::uint64_t digest, std::uint64_t bits) {
    digest = (digest ^ bits) * 0x9E37'79B9'7F4A'7C15;
    digest = (digest ^ digest >> 29) * 0xBF58'476D'1CE4'E5B9;
    return digest ^ digest >> 32;
}

std::uint64_t roundedBits(double number) {
    constexpr int dropped = 20;
    return (static_cast<std::uint64_t>(orderedBits(number)) + (1U << (dropped - 1))) >> dropped;
}

std::uint64_t textDigest(std::string_view text) {
    if (text.find('.') == std::string_view::npos)
        return std::hash<std::string_view>()(text);
    std::uint64_t digest = 1;
    while (!text.empty()) {
        const std::optional<double> number = takeDecimal(text);
        digest = mixed(digest, number ? roundedBits(*number) : static_cast<unsigned char>(text.front()));
        text.remove_prefix(number ? 0 : 1);
    }
    return digest;
}

std::uint64_t cellDigest(const Value& cell) {
    if (cell.kind == Kind::Text)
        return textDigest(cell.text());
    return cell.kind == Kind::Double ? roundedBits(cell.asDouble()) : static_cast<std::uint64_t>(cell.number);
}

} // namespace

double cancellationNoise(const Records& records) {
    double largest = 0;
    for (const std::vector<Field>* fields : {&records.key, &records.value})
        for (const Field& field : *fields)
            for (std::size_t i = 0; field.type == Type::Double && i < records.size; ++i)
                if (const double size = std::abs(field.column->at(i).asDouble()); std::isfinite(size))
                    largest = std::max(largest, size);
    return largest * 1e-13;
}

bool sameCell(const Value& a, const Value& b, double noise) {
    if (a.kind != b.kind)
        return toString(a) == toString(b);
    if (a.kind == Kind::Text)
        return a.text() == b.text() || nearlyEqual(a.text(), b.text(), noise);
    return a.number == b.number || (a.kind == Kind::Double && nearlyEqual(a.asDouble(), b.asDouble(), noise));
}

bool sameButForLastDigits(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty()) {
        const std::optional<PrintedNumber> x = takePrinted(a);
        const std::optional<PrintedNumber> y = takePrinted(b);
        if (x && y) {
            // The margin is for the subtraction's own rounding.
            if (std::abs(x->value - y->value) > 1.5 * std::min(x->lastDigit, y->lastDigit) &&
                !nearlyEqual(x->value, y->value, 0))
                return false;
        } else if (x || y || a.front() != b.front()) {
            return false;
        } else {
            a.remove_prefix(1);
            b.remove_prefix(1);
        }
    }
    return a.empty() && b.empty();
}

std::uint64_t lineDigest(std::span<const Value> line) {
    std::uint64_t digest = 1;
    for (const Value& cell : line)
        digest = mixed(mixed(digest, cell.missing() ? 1 : 0), cellDigest(cell));
    return digest;
}

} // namespace shufflescope::rounding
