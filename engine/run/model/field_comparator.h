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

    struct Verdict {
        int sign = 0;
        std::size_t decidedBy = 0; ///< The index of the part. The number of parts, if the keys tie.
    };

    FieldComparator(const Records& records, const std::vector<SortField>& by);
    FieldComparator(const Records& records, const Names& by);

    Verdict decide(RecordId a, RecordId b) const;
    const std::vector<Part>& parts() const { return parts_; }

private:
    std::vector<Part> parts_;
};

} // namespace shufflescope
