#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

namespace shufflescope {

/// The type of a field, as a job names it.
enum class Type : std::uint8_t { Int, Long, Double, Text, Date };

/// What a value holds. The last three are dates, which differ only in how much of them is printed.
enum class Kind : std::uint8_t { Missing, Int, Long, Double, Text, Day, LocalTime, UtcTime };

Kind kindOf(Type type);

/// A double as an integer that orders as DoubleWritable does: -0.0 before 0.0, and one NaN after everything.
inline std::int64_t orderedBits(double number) {
    const auto bits =
        std::bit_cast<std::int64_t>(number == number ? number : std::numeric_limits<double>::quiet_NaN());
    return bits < 0 ? bits ^ std::numeric_limits<std::int64_t>::max() : bits;
}

inline double fromOrderedBits(std::int64_t bits) {
    return std::bit_cast<double>(bits < 0 ? bits ^ std::numeric_limits<std::int64_t>::max() : bits);
}

/// One field of one record. It does not own its text.
struct Value {
    Kind kind = Kind::Missing;
    std::uint32_t size = 0; ///< Bytes of text.
    union {
        std::int64_t number = 0; ///< A whole number, a double's orderedBits, or microseconds since 1970.
        const char* chars;
    };

    static Value of(Kind kind, std::int64_t number) { return {.kind = kind, .number = number}; }
    static Value ofDouble(double number) { return of(Kind::Double, orderedBits(number)); }
    static Value ofText(std::string_view text) {
        return {.kind = Kind::Text, .size = static_cast<std::uint32_t>(text.size()), .chars = text.data()};
    }

    bool missing() const { return kind == Kind::Missing; }
    std::string_view text() const { return {chars, size}; }
    double asDouble() const {
        return kind == Kind::Double ? fromOrderedBits(number) : static_cast<double>(number);
    }
};

/// -1, 0 or 1, in the order of the matching Writable. Missing values are last in both directions.
int compareValues(const Value& a, const Value& b, bool descending = false);

/// The matching Writable's hashCode(). A date hashes as a LongWritable of its milliseconds.
std::int32_t hashCode(const Value& value);

/// A date in milliseconds since 1970, as Java counts time.
std::int64_t epochMillis(std::int64_t microseconds);

/// The most bytes that `print` writes for a value other than text.
inline constexpr std::size_t maxPrintedNumber = 32;

/// Writes the value as Hadoop prints it, and returns the end of what it wrote.
char* print(const Value& value, char* out);
std::string toString(const Value& value);

} // namespace shufflescope
