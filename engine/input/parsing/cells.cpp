#include "engine/input/parsing/cells.h"

#include "engine/base/text.h"
#include "engine/input/parsing/dates.h"
#include "engine/input/parsing/numbers.h"
#include "engine/input/parsing/order_cells.h"
#include "engine/job/edits.h"

#include <algorithm>
#include <array>
#include <utility>

namespace shufflescope {

bool isMissingMark(std::string_view text) {
    constexpr std::array<std::string_view, 9> marks{"NA", "N/A", "#N/A", "NULL", "\\N", "-", "--", "–", "—"};
    return text.empty() ||
           (!isDigit(text[0]) && text.size() <= 4 &&
            std::ranges::any_of(marks, [&](std::string_view mark) { return equalsIgnoringCase(text, mark); }));
}

bool isNumberOrDate(std::string_view cell) {
    Value value;
    return !isMissingMark(trimmed(cell)) &&
           std::ranges::any_of(std::array{Type::Double, Type::Date}, [&](Type type) {
               return CellParser(type, {}, {}).parse(cell, value) != CellFault::NotOfType;
           });
}

CellFault CellParser::parseForOrder(std::string_view text, Value& out) {
    CellParser strict(type_, {}, spelling_);
    CellFault fault = strict.parse(text, out);
    if (fault == CellFault::NotOfType && type_ == Type::Date) {
        if (parseMonth(text, out)) {
            fault = CellFault::None;
        } else if (const std::optional<std::string> dated = withLeapYear(text)) {
            fault = strict.parse(*dated, out);
            clues_ |= fault == CellFault::None ? clue::noYear : 0;
        }
    } else if (fault == CellFault::NotOfType) {
        const std::optional<double> seconds = type_ == Type::Double ? secondsOfClock(text) : std::nullopt;
        out = Value::ofDouble(seconds.value_or(0));
        fault = seconds ? CellFault::None : strict.parse(withoutUnit(text), out);
    }
    clues_ |= strict.clues_;
    if (fault == CellFault::NotOfType) {
        out = {};
        return CellFault::None;
    }
    if (type_ == Type::Double && text.size() > std::numeric_limits<double>::digits10)
        clues_ |= clue::rounded;
    return fault;
}

CellFault CellParser::parseAnySpelling(std::string_view text, Value& out) {
    text = trimmed(text);
    if (isMissingMark(text)) {
        out = {};
        return CellFault::None;
    }
    if (datePattern_ == orderPattern) [[unlikely]]
        return parseForOrder(text, out);
    if (type_ == Type::Date) {
        constexpr std::size_t longestWithoutFraction = 19;
        if (text.size() > longestWithoutFraction && !beyondMicroseconds(text).empty())
            clues_ |= clue::rounded;
        return datePattern_.empty() ? parseDate(text, spelling_.dateOrder, clues_, out)
                                    : parseDate(text, datePattern_, out);
    }
    if (type_ == Type::Double) {
        double number = 0;
        const CellFault fault = parseDouble(text, spelling_.decimal, clues_, number);
        out = Value::ofDouble(number);
        return fault;
    }
    if (parsePlainWhole(text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0), out))
        return CellFault::None;
    std::int64_t number = 0;
    const CellFault fault = parseWhole(text, spelling_.decimal, clues_, number);
    out = Value::of(kindOf(type_), number);
    return fault == CellFault::None && type_ == Type::Int && !std::in_range<std::int32_t>(number)
               ? CellFault::OutOfRange
               : fault;
}

std::optional<Spelling> settleSpelling(Clues clues, Spelling assumed) {
    const auto has = [clues](Clues clue) { return (clues & clue) != 0; };
    if (has(clue::decimalComma) && has(clue::decimalPoint))
        return std::nullopt;
    if (has(clue::decimalComma) && has(clue::unclear | clue::assumedPoint))
        assumed.decimal = Decimal::Comma;
    else if (has(clue::decimalPoint) && has(clue::unclear))
        assumed.decimal = Decimal::Point;
    else if (!assumed.dateOrder && has(clue::unclear) && has(clue::dayFirst) != has(clue::monthFirst))
        assumed.dateOrder = has(clue::dayFirst) ? DateOrder::DayFirst : DateOrder::MonthFirst;
    else
        return std::nullopt;
    return assumed;
}

bool leavesDecimalOpen(Clues clues) {
    return (clues & (clue::unclear | clue::assumedPoint)) != 0 &&
           (clues & (clue::decimalPoint | clue::decimalComma)) == 0;
}

std::optional<Decimal> decimalShownBy(const std::vector<Clues>& columns) {
    Clues shown = 0;
    for (const Clues clues : columns)
        shown |= clues & (clue::decimalPoint | clue::decimalComma);
    if (shown == clue::decimalComma)
        return Decimal::Comma;
    return shown == clue::decimalPoint ? std::optional(Decimal::Point) : std::nullopt;
}

QString describe(CellFault fault, const FieldSpec& field, std::string_view text) {
    const auto sentence = [&] {
        switch (fault) {
        case CellFault::UnclearDecimal:
            return Tr::tr("Field \"%1\": in \"%2\", the mark may start decimals or group thousands. Set "
                          "input.decimal to \".\" or \",\".");
        case CellFault::UnclearDateOrder:
            return Tr::tr("Field \"%1\": in \"%2\", either the day or the month may come first. Set "
                          "input.date_order to \"dmy\" or \"mdy\", or to \"ymd\" if the year does.");
        case CellFault::OutOfRange:
            return field.type == Type::Int
                       ? Tr::tr("Field \"%1\": \"%2\" is too large for an int. Make the field a long.")
                       : Tr::tr("Field \"%1\": \"%2\" is too large for a long.");
        default:
            if (field.type == Type::Date)
                return Tr::tr("Field \"%1\": \"%2\" is not a date.");
            return field.type == Type::Double ? Tr::tr("Field \"%1\": \"%2\" is not a number.")
                                              : Tr::tr("Field \"%1\": \"%2\" is not a whole number.");
        }
    };
    return fill(sentence(), excerpt(field.name), excerpt(text));
}

} // namespace shufflescope
