#include "engine/run/model/records.h"

#include <algorithm>

namespace shufflescope {

bool Records::inKey(std::string_view name) const {
    return std::ranges::find(key, name, &Field::name) != key.end();
}

const Field& Records::field(std::string_view name) const {
    return *std::ranges::find(inKey(name) ? key : value, name, &Field::name);
}

Names namesOf(const std::vector<Field>& fields) {
    Names names(fields.size());
    std::ranges::transform(fields, names.begin(), &Field::name);
    return names;
}

Range Records::recordsOf(RowId row) const {
    const auto firstFrom = [this](std::size_t from) {
        return firstWhere({0, size}, [&](std::size_t record) { return rowOf(RecordId(record)) >= from; });
    };
    return {firstFrom(row), firstFrom(row + 1)};
}

} // namespace shufflescope
