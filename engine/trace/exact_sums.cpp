#include "engine/trace/exact_sums.h"

#include "engine/data/column_of_values.h"

#include <algorithm>
#include <cmath>

namespace shufflescope {
namespace {

constexpr int bitsKept = 30;

bool isFiniteDouble(const Value& value) {
    return !value.missing() && std::isfinite(value.asDouble());
}

ColumnPtr onOneGrid(const Column& column, std::size_t size, Progress& progress) {
    std::vector<Value> values(size);
    double largest = 0;
    for (std::size_t i = 0; i < size; ++i) {
        progress.throwIfCancelled();
        values[i] = column.at(i);
        if (isFiniteDouble(values[i]))
            largest = std::max(largest, std::abs(values[i].asDouble()));
    }
    const int shift = largest > 0 ? bitsKept - 1 - std::ilogb(largest) : 0;
    for (Value& value : values)
        if (isFiniteDouble(value))
            value = Value::ofDouble(std::ldexp(std::round(std::ldexp(value.asDouble(), shift)), -shift));
    return columnOfValues(Type::Double, values, progress);
}

} // namespace

RecordsPtr withExactSums(const Records& records, Progress& progress) {
    auto rounded = std::make_shared<Records>(Records{.key = records.key,
                                                     .value = records.value,
                                                     .size = records.size,
                                                     .rowsMapped = records.rowsMapped,
                                                     .rows = Buffer<RowId>(records.rows.size())});
    std::ranges::copy(records.rows, rounded->rows.begin());
    for (Field& field : rounded->value)
        if (field.type == Type::Double)
            field.column = onOneGrid(*field.column, records.size, progress);
    return rounded;
}

} // namespace shufflescope
