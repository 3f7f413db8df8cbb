#include "engine/findings/text_numbers.h"

#include "engine/base/text.h"
#include "engine/data/column_of_values.h"

#include <charconv>

namespace shufflescope::findings {
namespace {

template <class Number>
std::optional<Number> readAll(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+'))
        text.remove_prefix(1);
    // This keeps out the words "nan" and "inf".
    if (text.empty() || !isDigit(text.back()))
        return std::nullopt;
    Number number{};
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    return fault == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace

std::optional<double> numberIn(std::string_view text) {
    return readAll<double>(text);
}

std::optional<Type> numberTypeOf(const Column& column, Progress& progress) {
    Type type = Type::Int;
    for (std::size_t i = 0; i < column.size(); ++i) {
        progress.throwIfCancelled();
        const std::string_view text = column.text(i);
        if (const std::optional<std::int64_t> whole = readAll<std::int64_t>(text))
            type = std::max(type, std::in_range<std::int32_t>(*whole) ? Type::Int : Type::Long);
        else if (numberIn(text))
            type = Type::Double;
        else if (!text.empty())
            return std::nullopt;
    }
    return type;
}

ColumnPtr asNumbers(const Column& column, Type type, Progress& progress) {
    std::vector<Value> values(column.size());
    for (std::size_t i = 0; i < values.size(); ++i)
        if (const std::optional<double> number = numberIn(column.text(i)))
            values[i] = type == Type::Double
                            ? Value::ofDouble(*number)
                            : Value::of(kindOf(type), readAll<std::int64_t>(column.text(i)).value_or(0));
    return columnOfValues(type, values, progress);
}

} // namespace shufflescope::findings
