#pragma once

#include "engine/java/running/cell.h"
#include "engine/java/syntax/types.h"

#include <cmath>
#include <limits>

/// Java's arithmetic, where C++'s differs or is undefined.
namespace shufflescope::java {

/// The low bits of `number`, as a cast to this whole-number type keeps them.
inline std::int64_t narrowed(std::int64_t number, Base to) {
    switch (to) {
    case Base::Byte: return static_cast<std::int8_t>(number);
    case Base::Short: return static_cast<std::int16_t>(number);
    case Base::Char: return static_cast<std::uint16_t>(number);
    case Base::Int: return static_cast<std::int32_t>(number);
    default: return number;
    }
}

/// A cast from double: towards zero, held within the type, and 0 for NaN.
template <class Whole>
Whole saturated(double number) {
    using Limits = std::numeric_limits<Whole>;
    if (number >= static_cast<double>(Limits::max()))
        return Limits::max();
    if (number <= static_cast<double>(Limits::min()))
        return Limits::min();
    return std::isnan(number) ? 0 : static_cast<Whole>(number);
}

inline std::int64_t negated(std::int64_t number) {
    return static_cast<std::int64_t>(0 - static_cast<std::uint64_t>(number));
}

[[noreturn]] void failOnZeroDivisor(std::optional<Offset> at = {});

/// Integer.parseInt and Long.parseLong.
std::int64_t parseWhole(std::string_view text, std::int64_t radix, Base type);
/// Double.parseDouble.
double parseReal(std::string_view text);

struct Literal {
    Cell value;
    Base type = Base::Int;
};

/// `afterMinus` allows the one number that only fits when it is negated.
Literal numberLiteral(const Syntax& literal, bool afterMinus);
/// What stands between the quotes of a string or a character, with its escapes resolved.
std::u16string quotedUnits(const Syntax& literal);

} // namespace shufflescope::java
