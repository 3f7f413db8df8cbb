#include "engine/run/model/field_comparator.h"

namespace shufflescope {

FieldComparator::FieldComparator(const Records& records, const std::vector<SortField>& by) {
    for (const SortField& field : by)
        parts_.push_back({&records.field(field.name), field.descending});
}

FieldComparator::FieldComparator(const Records& records, const Names& by) {
    for (const std::string& name : by)
        parts_.push_back({&records.field(name), false});
}

FieldComparator::Outcome FieldComparator::decide(RecordId a, RecordId b) const {
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        const Column& column = *parts_[i].field->column;
        if (const int sign = compareValues(column.at(a), column.at(b), parts_[i].descending); sign != 0)
            return {sign, i};
    }
    return {0, parts_.size()};
}

} // namespace shufflescope
