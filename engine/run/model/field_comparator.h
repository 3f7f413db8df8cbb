#pragma once

#include "engine/run/model/records.h"

namespace shufflescope {

/// A comparator that goes through key fields in order, until one differs.
class FieldComparator {
public:
    struct Part {
        const Field* field;
        bool descending;
    };

    struct Outcome {
        int sign = 0;
        std::size_t decidedBy = 0; ///< The index of the part. The number of parts, if the keys tie.
    };

    FieldComparator(const Records& records, const std::vector<SortField>& by);
    FieldComparator(const Records& records, const Names& by);

    Outcome decide(RecordId a, RecordId b) const;
    /// `31 * h + hashCode` over the fields, as a partitioner would hash them.
    std::int32_t hashOf(RecordId record) const {
        std::uint32_t hash = 0;
        for (const Part& part : parts_)
            hash = 31 * hash + static_cast<std::uint32_t>(hashCode(part.field->column->at(record)));
        return static_cast<std::int32_t>(hash);
    }
    const std::vector<Part>& parts() const { return parts_; }

private:
    std::vector<Part> parts_;
};

} // namespace shufflescope
