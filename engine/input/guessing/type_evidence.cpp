#include "engine/input/guessing/type_evidence.h"

#include "engine/base/text.h"
#include "engine/input/parsing/dates.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace shufflescope {
namespace {

/// A number that stands for everything in a date but its digits.
std::size_t shapeOf(std::string_view date) {
    if (date.size() == 10 && date[4] == '-')
        return 0;
    std::size_t shape = 1;
    for (const char c : date)
        shape = 31 * shape + (isDigit(c) ? 0 : static_cast<std::uint8_t>(c));
    return shape;
}

/// Whether the cell is the shortest text of its double, which no other such text shares.
bool isShortestForm(std::string_view cell, double number) {
    std::array<char, 40> text{};
    const auto [end, error] =
        std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed);
    return error == std::errc() && cell == std::string_view(text.data(), end);
}

} // namespace

bool isDotted(std::string_view cell) {
    const std::size_t first = cell.substr(0, 4).find('.');
    if (first == std::string_view::npos)
        return false;
    const std::size_t last = cell.rfind('.');
    return first != last && cell.size() - last <= 4 &&
           cell.find_first_not_of("0123456789.") == std::string_view::npos &&
           !(cell.size() == 8 && first == 2 && last == 5);
}

void TypeEvidence::add(std::string_view cell) {
    cell = trimmed(cell);
    if (isText() || cell.empty())
        return;
    if (isMissingMark(cell)) {
        seen_ |= MissingMark;
        return;
    }
    const std::size_t sign = cell[0] == '-' || cell[0] == '+' ? 1 : 0;
    const auto digits = static_cast<std::size_t>(std::ranges::count_if(cell, isDigit));
    const bool digitsOnly = sign + digits == cell.size();
    // 007 and +4930123456 are codes, unless the column is signed and padded, as in -003.
    constexpr std::size_t shortestPhoneNumber = 9;
    note(Padded, (cell[0] == '+' && digitsOnly && cell.size() >= shortestPhoneNumber) ||
                     (cell.size() > sign + 1 && cell[sign] == '0' && isDigit(cell[sign + 1])));
    note(Negative, cell[0] == '-');
    note(Ornate, cell[0] == '+');
    note(NotDate, digitsOnly);
    seen_ |= Filled;
    size_.add(cell.size());
    if (!has(NotDate))
        addDate(cell);
    if (has(NotNumber))
        return;
    if (digitsOnly)
        addWhole(cell);
    else
        addOtherNumber(cell, digits);
}

void TypeEvidence::addDate(std::string_view cell) {
    Value value;
    const CellFault fault = date_.parse(cell, value);
    note(NotDate, fault == CellFault::NotOfType || (!spelling_.dateOrder && isDotted(cell)));
    note(Rounded, (date_.clues() & clue::rounded) != 0);
    note(Ornate, value.kind == Kind::UtcTime && !cell.ends_with('Z'));
    dateShape_.add(shapeOf(cell));
}

void TypeEvidence::addWhole(std::string_view cell) {
    Value value;
    const CellFault fault = whole_.parse(cell, value);
    note(NotNumber, fault == CellFault::NotOfType);
    note(PastLong, fault == CellFault::OutOfRange);
    note(Ornate, value.number == 0 && cell[0] == '-');
    decimals_.add(0);
    addSize(value.number);
}

void TypeEvidence::addOtherNumber(std::string_view cell, std::size_t digits) {
    Value value;
    note(NotNumber, double_.parse(cell, value) == CellFault::NotOfType);
    const std::size_t point = cell.find('.');
    const std::size_t sign = cell[0] == '-' ? 1 : 0;
    note(Ornate, point == std::string_view::npos || point == sign || point + 1 == cell.size() ||
                     sign + digits + 1 != cell.size());
    note(TrailingZero, cell.back() == '0');
    decimals_.add(cell.size() - point);
    note(Rounded, digits > std::numeric_limits<double>::digits10 && !isShortestForm(cell, value.asDouble()));
    if (has(NotWhole | NotNumber))
        return;
    // 1,234,567 is whole, and 12.0 was written as a double on purpose. 1,234 is read as a double, which stops
    // with a question if nothing shows what the comma is. A mark that comes twice can only group digits.
    const auto commas = std::ranges::count(cell, ',');
    const auto points = std::ranges::count(cell, '.');
    const auto decimalMarks = spelling_.decimal == Decimal::Comma ? commas : points;
    const bool grouped = spelling_.decimal ? decimalMarks == 0 : commas != 1 && points != 1;
    const bool unsure = !spelling_.decimal && commas == 1 && points == 0 && cell.size() - cell.find(',') == 4;
    note(NotWhole, !(grouped || unsure) || whole_.parse(cell, value) != CellFault::None);
    note(MayBeGrouped, unsure);
    note(Grouped, grouped);
    if (!has(NotWhole))
        addSize(value.number);
}

void TypeEvidence::addSize(std::int64_t whole) {
    constexpr std::int64_t exactInDouble = std::int64_t{1} << 53;
    note(PastInt, !std::in_range<std::int32_t>(whole));
    note(PastDouble, whole >= exactInDouble || whole <= -exactInDouble);
}

void TypeEvidence::merge(const TypeEvidence& other) {
    seen_ |= other.seen_;
    size_.merge(other.size_);
    decimals_.merge(other.decimals_);
    dateShape_.merge(other.dateShape_);
}

Type TypeEvidence::type() const {
    if (!has(Filled) || isText())
        return Type::Text;
    if (has(NotNumber))
        return Type::Date;
    if (has(PastLong) || (has(Padded) && !has(Negative | NotWhole)))
        return Type::Text;
    if (!has(NotWhole) && (has(Grouped) || !has(MayBeGrouped)))
        return has(PastInt) ? Type::Long : Type::Int;
    return has(PastDouble) ? Type::Text : Type::Double;
}

ColumnFacts TypeEvidence::facts() const {
    if (type() == Type::Text) {
        const bool longNumbers = has(Filled) && !has(NotNumber) && (!has(Padded) || has(Negative | NotWhole));
        return {.orderType = longNumbers ? std::optional(Type::Double) : std::nullopt};
    }
    if (has(Rounded))
        return {.mayMerge = Distinct::Numbers};
    const bool respelled = type() == Type::Date
                               ? dateShape_.varies()
                               : (has(Padded) && size_.varies()) || (has(TrailingZero) && decimals_.varies());
    if (respelled || has(Ornate))
        return {.mayMerge = Distinct::Spellings};
    return {.mayMerge = has(MissingMark) ? std::optional(Distinct::Cells) : std::nullopt};
}

} // namespace shufflescope
