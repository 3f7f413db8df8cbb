#pragma once

#include "engine/java/java.h"
#include "engine/job/job.h"
#include "engine/run/model/field_comparator.h"

namespace shufflescope {

java::Columns columnsOf(const Records& records);

/// The job's sort or grouping comparator, be it a form or Java. Each thread works with a copy of its own.
class KeyComparator {
public:
    static KeyComparator sorting(const Records& records, const Job& job);
    /// The sort comparator, if the job has no grouping comparator.
    static KeyComparator grouping(const Records& records, const Job& job);

    /// What compare(a, b) returns. Java can throw an Error, and need not be consistent.
    std::int32_t operator()(RecordId a, RecordId b) {
        return machine_ ? machine_->compare(a, b) : fields_->decide(a, b).sign;
    }

    /// A copy for one thread, which Cancel can stop within a call.
    KeyComparator watching(const Progress& progress) const;
    /// Exactly one of these two is not null.
    const FieldComparator* fields() const { return fields_ ? &*fields_ : nullptr; }
    java::Machine* machine() { return machine_ ? &*machine_ : nullptr; }

private:
    KeyComparator(const Records& records, java::ProgramPtr program, const std::vector<SortField>& by);

    std::optional<FieldComparator> fields_;
    std::optional<java::Machine> machine_;
};

} // namespace shufflescope
