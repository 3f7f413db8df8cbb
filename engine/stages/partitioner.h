#pragma once

#include "engine/stages/key_comparator.h"

namespace shufflescope {

/// The job's getPartition. Each thread works with a copy of its own.
class Partitioner {
public:
    /// The first values of a reducer's range, one for each of the leading fields().
    using Split = std::vector<Value>;

    Partitioner(const Records& records, const Job& job, Progress& progress);

    /// What getPartition returns, which need not be a legal partition.
    std::int32_t operator()(RecordId record);

    /// A copy for one thread, which Cancel can stop within a call.
    Partitioner watching(const Progress& progress) const;
    /// Null unless the partitioner is Java, which can throw an Error.
    java::Machine* machine() { return machine_ ? &*machine_ : nullptr; }

    PartitionMethod method() const { return method_; }
    const std::vector<FieldComparator::Part>& fields() const { return order_.parts(); }
    const std::vector<Split>& splits() const { return splits_; }

private:
    int compare(RecordId record, const Split& split) const;
    void readSplits(const Job& job);
    void sampleSplits(const Records& records, Progress& progress);

    PartitionMethod method_;
    std::int32_t reducers_;
    FieldComparator order_;
    std::shared_ptr<const std::vector<SplitPoint>> splitTexts_; ///< Owns the text of `splits_`.
    std::vector<Split> splits_;
    std::optional<java::Machine> machine_;
    /// With a Java sort comparator, sampled ranges follow it, and start at these records.
    std::optional<KeyComparator> javaOrder_;
    std::vector<RecordId> splitRecords_;
};

} // namespace shufflescope
