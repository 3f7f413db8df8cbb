#pragma once

#include "engine/input/parsing/spelling.h"

namespace shufflescope {

/// Whether a number or date cell says "no value": empty, NA, N/A, #N/A, NULL or \N.
bool isMissingMark(std::string_view text);

bool isNumberOrDate(std::string_view cell);

/// Turns the cells of one field into values, and gathers clues to how its column is written.
class CellParser {
public:
    CellParser(Type type, std::string_view datePattern, Spelling spelling)
        : type_(type), datePattern_(datePattern), spelling_(spelling) {}

    CellFault parse(std::string_view text, Value& out) {
        if (type_ == Type::Text) {
            out = Value::ofText(text);
            return CellFault::None;
        }
        return type_ <= Type::Long && parsePlainWhole(text, out) ? CellFault::None
                                                                 : parseAnySpelling(text, out);
    }

    Clues clues() const { return clues_; }

private:
    /// Nearly every whole number is an optional minus and a few digits.
    bool parsePlainWhole(std::string_view text, Value& out) const {
        const std::size_t sign = text.starts_with('-') ? 1 : 0;
        if (text.size() == sign || text.size() > 18)
            return false;
        std::int64_t number = 0;
        for (std::size_t i = 0; i < text.size(); ++i) {
            const auto digit = static_cast<std::uint8_t>(i < sign ? 0 : text[i] - '0');
            if (digit > 9)
                return false;
            number = number * 10 + digit;
        }
        out = Value::of(type_ == Type::Int ? Kind::Int : Kind::Long, number * (1 - 2 * static_cast<int>(sign)));
        return type_ == Type::Long || number <= std::numeric_limits<std::int32_t>::max();
    }

    CellFault parseAnySpelling(std::string_view text, Value& out);
    CellFault parseForOrder(std::string_view text, Value& out);

    Type type_;
    std::string_view datePattern_;
    Spelling spelling_;
    Clues clues_ = 0;
};

/// The spelling that the clues settle, if the column must be read again with it.
std::optional<Spelling> settleSpelling(Clues clues, Spelling assumed);

/// Whether a column of numbers has cells such as 1.250, and none that shows what its mark means.
bool leavesDecimalOpen(Clues clues);

/// The one decimal mark that the columns show, if they agree.
std::optional<Decimal> decimalShownBy(const std::vector<Clues>& columns);

/// Why `text` is not a value of this field, as a sentence.
QString describe(CellFault fault, const FieldSpec& field, std::string_view text);

} // namespace shufflescope
