#include "engine/java/library/library.h"
#include "engine/java/library/strings.h"

#include <charconv>
#include <numbers>

namespace shufflescope::java {
namespace {

using enum Base;
using Arguments = const Cell*;
constexpr JavaType boxedInt{Int, Shape::Boxed};
constexpr JavaType boxedLong{Long, Shape::Boxed};
constexpr JavaType boxedDouble{Double, Shape::Boxed};

Cell orderOf(std::int64_t a, std::int64_t b) {
    return Cell::ofWhole(int{a > b} - int{a < b});
}

std::int64_t bitsOf(double number) {
    return std::bit_cast<std::int64_t>(fromOrderedBits(orderedBits(number)));
}

Cell foldedHash(std::int64_t bits) {
    return Cell::ofWhole(narrowed(bits ^ (bits >> 32), Int));
}

QChar unitOf(const Cell& cell) {
    return {static_cast<char16_t>(cell.whole)};
}

// clang-format off
Cell compareWhole(Frame&, Arguments x) { return orderOf(x[0].whole, x[1].whole); }
Cell compareReal(Frame&, Arguments x) { return orderOf(orderedBits(x[0].real), orderedBits(x[1].real)); }
Cell subtract(Frame&, Arguments x) { return Cell::ofWhole(x[0].whole - x[1].whole); }
Cell sameWhole(Frame&, Arguments x) { return Cell::ofWhole(x[0].whole); }
Cell sameReal(Frame&, Arguments x) { return Cell::ofReal(x[0].real); }
Cell lowBits(Frame&, Arguments x) { return Cell::ofWhole(narrowed(x[0].whole, Int)); }
Cell lowRealBits(Frame&, Arguments x) { return Cell::ofWhole(narrowed(bitsOf(x[0].real), Int)); }
Cell hashLong(Frame&, Arguments x) { return foldedHash(x[0].whole); }
Cell hashReal(Frame&, Arguments x) { return foldedHash(bitsOf(x[0].real)); }
Cell hashBoolean(Frame&, Arguments x) { return Cell::ofWhole(x[0].whole != 0 ? 1231 : 1237); }
Cell signOfWhole(Frame&, Arguments x) { return orderOf(x[0].whole, 0); }
Cell leastWhole(Frame&, Arguments x) { return Cell::ofWhole(std::min(x[0].whole, x[1].whole)); }
Cell greatestWhole(Frame&, Arguments x) { return Cell::ofWhole(std::max(x[0].whole, x[1].whole)); }
Cell isNotANumber(Frame&, Arguments x) { return Cell::ofBool(std::isnan(x[0].real)); }
// clang-format on

template <bool Greatest>
Cell extremeReal(Frame&, Arguments x) {
    if (std::isnan(x[0].real) || std::isnan(x[1].real))
        return std::isnan(x[0].real) ? x[0] : x[1];
    return (orderedBits(x[0].real) > orderedBits(x[1].real)) == Greatest ? x[0] : x[1];
}

template <Base Whole>
Cell absolute(Frame&, Arguments x) {
    return Cell::ofWhole(x[0].whole < 0 ? narrowed(negated(x[0].whole), Whole) : x[0].whole);
}

Cell floorMod(Frame&, Arguments x) {
    const std::int64_t divisor = x[1].whole;
    if (divisor == 0)
        failOnZeroDivisor();
    const std::int64_t rest = divisor == -1 ? 0 : x[0].whole % divisor;
    return Cell::ofWhole(rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest);
}

template <Base Whole>
Cell floorDiv(Frame&, Arguments x) {
    const std::int64_t a = x[0].whole;
    const std::int64_t b = x[1].whole;
    if (b == 0)
        failOnZeroDivisor();
    return Cell::ofWhole(
        narrowed(b == -1 ? negated(a) : a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0), Whole));
}

Cell roundHalfUp(Frame&, Arguments x) {
    const double below = std::floor(x[0].real);
    return Cell::ofWhole(saturated<std::int64_t>(x[0].real - below >= 0.5 ? below + 1 : below));
}

Cell power(Frame& frame, Arguments x) {
    frame.spend(10);
    // C gives 1 for these.
    const bool undefined = std::isnan(x[1].real) || (std::abs(x[0].real) == 1 && std::isinf(x[1].real));
    return Cell::ofReal(undefined ? std::numeric_limits<double>::quiet_NaN() : std::pow(x[0].real, x[1].real));
}

Cell exactInt(Frame&, Arguments x) {
    if (narrowed(x[0].whole, Int) != x[0].whole)
        throwJava("ArithmeticException", Tr::tr("integer overflow."));
    return x[0];
}

template <double (*Function)(double)>
Cell applied(Frame& frame, Arguments x) {
    frame.spend(4);
    return Cell::ofReal(Function(x[0].real));
}

template <Base Number, bool HasRadix = false>
Cell parsed(Frame& frame, Arguments x) {
    frame.spend(4 + x[0].size);
    return Number == Double ? Cell::ofReal(parseReal(x[0].text()))
                            : Cell::ofWhole(parseWhole(x[0].text(), HasRadix ? x[1].whole : 10, Number));
}

template <class Bits, int Radix>
Cell unsignedDigits(Frame& frame, Arguments x) {
    frame.spend(10);
    std::array<char, 64> digits{};
    char* const first = digits.data();
    return frame.heap.copy(
        {first, std::to_chars(first, first + digits.size(), static_cast<Bits>(x[0].whole), Radix).ptr});
}

Cell isWhitespace(Frame&, Arguments x) {
    return Cell::ofBool(isJavaWhitespace(unitOf(x[0]).unicode()));
}

Cell numericValue(Frame&, Arguments x) {
    const char letter = unitOf(x[0]).toLower().toLatin1();
    return Cell::ofWhole(isLetter(letter) ? letter - 'a' + 10 : unitOf(x[0]).digitValue());
}

// clang-format off
constexpr auto numberEntries = std::to_array<LibraryEntry>({
    {"Math.", "abs", Int, {Int}, absolute<Int>},
    {"Math.", "abs", Long, {Long}, absolute<Long>},
    {"Math.", "abs", Double, {Double}, applied<std::fabs>},
    {"Math.", "min", Int, {Int, Int}, leastWhole},
    {"Math.", "min", Long, {Long, Long}, leastWhole},
    {"Math.", "min", Double, {Double, Double}, extremeReal<false>},
    {"Math.", "max", Int, {Int, Int}, greatestWhole},
    {"Math.", "max", Long, {Long, Long}, greatestWhole},
    {"Math.", "max", Double, {Double, Double}, extremeReal<true>},
    {"Math.", "floorMod", Int, {Long, Int}, floorMod},
    {"Math.", "floorMod", Long, {Long, Long}, floorMod},
    {"Math.", "floorDiv", Int, {Int, Int}, floorDiv<Int>},
    {"Math.", "floorDiv", Long, {Long, Long}, floorDiv<Long>},
    {"Math.", "toIntExact", Int, {Long}, exactInt},
    {"Math.", "round", Long, {Double}, roundHalfUp},
    {"Math.", "floor", Double, {Double}, applied<std::floor>},
    {"Math.", "ceil", Double, {Double}, applied<std::ceil>},
    {"Math.", "rint", Double, {Double}, applied<std::nearbyint>},
    {"Math.", "sqrt", Double, {Double}, applied<std::sqrt>},
    {"Math.", "cbrt", Double, {Double}, applied<std::cbrt>},
    {"Math.", "exp", Double, {Double}, applied<std::exp>},
    {"Math.", "log", Double, {Double}, applied<std::log>},
    {"Math.", "log10", Double, {Double}, applied<std::log10>},
    {"Math.", "sin", Double, {Double}, applied<std::sin>},
    {"Math.", "cos", Double, {Double}, applied<std::cos>},
    {"Math.", "tan", Double, {Double}, applied<std::tan>},
    {"Math.", "pow", Double, {Double, Double}, power},
    {"Math.", "signum", Double, {Double}, [](Frame&, Arguments x) {
        return x[0].real == 0 || std::isnan(x[0].real) ? x[0] : Cell::ofReal(std::copysign(1.0, x[0].real)); }},

    {"Integer.", "compare", Int, {Int, Int}, compareWhole},
    {"Integer.", "signum", Int, {Int}, signOfWhole},
    {"Integer.", "hashCode", Int, {Int}, sameWhole},
    {"Integer.", "min", Int, {Int, Int}, leastWhole},
    {"Integer.", "max", Int, {Int, Int}, greatestWhole},
    {"Integer.", "parseInt", Int, {String}, parsed<Int>},
    {"Integer.", "parseInt", Int, {String, Int}, parsed<Int, true>},
    {"Integer.", "valueOf", boxedInt, {Int}, sameWhole},
    {"Integer.", "valueOf", boxedInt, {String}, parsed<Int>},
    {"Integer.", "toHexString", String, {Int}, unsignedDigits<std::uint32_t, 16>},
    {"Integer.", "toBinaryString", String, {Int}, unsignedDigits<std::uint32_t, 2>},
    {"Integer.", "bitCount", Int, {Int}, [](Frame&, Arguments x) {
        return Cell::ofWhole(std::popcount(static_cast<std::uint32_t>(x[0].whole))); }},

    {"Long.", "compare", Int, {Long, Long}, compareWhole},
    {"Long.", "signum", Int, {Long}, signOfWhole},
    {"Long.", "hashCode", Int, {Long}, hashLong},
    {"Long.", "min", Long, {Long, Long}, leastWhole},
    {"Long.", "max", Long, {Long, Long}, greatestWhole},
    {"Long.", "parseLong", Long, {String}, parsed<Long>},
    {"Long.", "parseLong", Long, {String, Int}, parsed<Long, true>},
    {"Long.", "valueOf", boxedLong, {Long}, sameWhole},
    {"Long.", "valueOf", boxedLong, {String}, parsed<Long>},
    {"Long.", "toHexString", String, {Long}, unsignedDigits<std::uint64_t, 16>},
    {"Long.", "toBinaryString", String, {Long}, unsignedDigits<std::uint64_t, 2>},

    {"Double.", "compare", Int, {Double, Double}, compareReal},
    {"Double.", "hashCode", Int, {Double}, hashReal},
    {"Double.", "min", Double, {Double, Double}, extremeReal<false>},
    {"Double.", "max", Double, {Double, Double}, extremeReal<true>},
    {"Double.", "parseDouble", Double, {String}, parsed<Double>},
    {"Double.", "valueOf", boxedDouble, {Double}, sameReal},
    {"Double.", "valueOf", boxedDouble, {String}, parsed<Double>},
    {"Double.", "isNaN", Boolean, {Double}, isNotANumber},
    {"Double.", "isInfinite", Boolean, {Double}, [](Frame&, Arguments x) { return Cell::ofBool(std::isinf(x[0].real)); }},
    {"Double.", "isFinite", Boolean, {Double}, [](Frame&, Arguments x) { return Cell::ofBool(std::isfinite(x[0].real)); }},
    {"Double.", "doubleToLongBits", Long, {Double}, [](Frame&, Arguments x) { return Cell::ofWhole(bitsOf(x[0].real)); }},

    {"Boolean.", "compare", Int, {Boolean, Boolean}, compareWhole},
    {"Boolean.", "hashCode", Int, {Boolean}, hashBoolean},
    {"Boolean.", "parseBoolean", Boolean, {String}, [](Frame&, Arguments x) {
        return Cell::ofBool(equalsIgnoringCase(x[0].text(), "true")); }},

    {"Character.", "compare", Int, {Char, Char}, subtract},
    {"Character.", "valueOf", {Char, Shape::Boxed}, {Char}, sameWhole},
    {"Character.", "isWhitespace", Boolean, {Char}, isWhitespace},
    {"Character.", "getNumericValue", Int, {Char}, numericValue},
    {"Character.", "isDigit", Boolean, {Char}, [](Frame&, Arguments x) { return Cell::ofBool(unitOf(x[0]).isDigit()); }},
    {"Character.", "isLetter", Boolean, {Char}, [](Frame&, Arguments x) { return Cell::ofBool(unitOf(x[0]).isLetter()); }},
    {"Character.", "isLetterOrDigit", Boolean, {Char}, [](Frame&, Arguments x) {
        return Cell::ofBool(unitOf(x[0]).isLetter() || unitOf(x[0]).isDigit()); }},
    {"Character.", "isUpperCase", Boolean, {Char}, [](Frame&, Arguments x) { return Cell::ofBool(unitOf(x[0]).isUpper()); }},
    {"Character.", "isLowerCase", Boolean, {Char}, [](Frame&, Arguments x) { return Cell::ofBool(unitOf(x[0]).isLower()); }},
    {"Character.", "toUpperCase", Char, {Char}, [](Frame&, Arguments x) { return Cell::ofWhole(unitOf(x[0]).toUpper().unicode()); }},
    {"Character.", "toLowerCase", Char, {Char}, [](Frame&, Arguments x) { return Cell::ofWhole(unitOf(x[0]).toLower().unicode()); }},

    {"Boolean", "compareTo", Int, {Boolean, Boolean}, compareWhole},
    {"Boolean", "hashCode", Int, {Boolean}, hashBoolean},
    {"Character", "compareTo", Int, {Char, Char}, subtract},
    {"Character", "hashCode", Int, {Char}, sameWhole},
    {"Integer", "compareTo", Int, {Int, Int}, compareWhole},
    {"Integer", "hashCode", Int, {Int}, sameWhole},
    {"Long", "compareTo", Int, {Long, Long}, compareWhole},
    {"Long", "hashCode", Int, {Long}, hashLong},
    {"Double", "compareTo", Int, {Double, Double}, compareReal},
    {"Double", "hashCode", Int, {Double}, hashReal},
    {"Double", "isNaN", Boolean, {Double}, isNotANumber},
    {"IntWritable", "compareTo", Int, {Int, Int}, compareWhole},
    {"IntWritable", "hashCode", Int, {Int}, sameWhole},
    {"LongWritable", "compareTo", Int, {Long, Long}, compareWhole},
    {"LongWritable", "hashCode", Int, {Long}, lowBits},
    {"DoubleWritable", "compareTo", Int, {Double, Double}, compareReal},
    {"DoubleWritable", "hashCode", Int, {Double}, lowRealBits},
});
// clang-format on

} // namespace

std::span<const LibraryEntry> numberLibrary() {
    return numberEntries;
}

Literal libraryConstant(std::string_view owner, const Syntax& name) {
    using Real = std::numeric_limits<double>;
    struct Constant {
        std::string_view owner;
        std::string_view name;
        Literal literal;
    };
    static const auto constants = std::to_array<Constant>({
        {"Integer", "MAX_VALUE", {Cell::ofWhole(std::numeric_limits<std::int32_t>::max()), Int}},
        {"Integer", "MIN_VALUE", {Cell::ofWhole(std::numeric_limits<std::int32_t>::min()), Int}},
        {"Long", "MAX_VALUE", {Cell::ofWhole(std::numeric_limits<std::int64_t>::max()), Long}},
        {"Long", "MIN_VALUE", {Cell::ofWhole(std::numeric_limits<std::int64_t>::min()), Long}},
        {"Double", "MAX_VALUE", {Cell::ofReal(Real::max()), Double}},
        {"Double", "MIN_VALUE", {Cell::ofReal(Real::denorm_min()), Double}},
        {"Double", "POSITIVE_INFINITY", {Cell::ofReal(Real::infinity()), Double}},
        {"Double", "NEGATIVE_INFINITY", {Cell::ofReal(-Real::infinity()), Double}},
        {"Double", "NaN", {Cell::ofReal(Real::quiet_NaN()), Double}},
        {"Character", "MAX_VALUE", {Cell::ofWhole(0xFFFF), Char}},
        {"Character", "MIN_VALUE", {Cell::ofWhole(0), Char}},
        {"Math", "PI", {Cell::ofReal(std::numbers::pi), Double}},
        {"Math", "E", {Cell::ofReal(std::numbers::e), Double}},
    });
    std::vector<std::string> known;
    for (const Constant& constant : constants) {
        if (constant.owner == owner && constant.name == name.text)
            return constant.literal;
        if (constant.owner == owner)
            known.emplace_back(constant.name);
    }
    fail(fill(Tr::tr("A job's Java has no %1.%2. %3"), excerpt(owner), excerpt(name.text),
              suggestion(name.text, known))
             .trimmed(),
         name.begin);
}

} // namespace shufflescope::java
