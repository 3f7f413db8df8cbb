#pragma once

#include "engine/findings/fault.h"
#include "engine/job/job.h"

namespace shufflescope::remedies {

/// A job with one change, which has not been tried yet.
struct JobChange {
    QString description;
    Job job;
};

JobChange withReducers(const Job& job, int reducers);
JobChange withPartitioner(const Job& job, PartitionMethod method, const Names& by);
JobChange withSort(const Job& job, const std::vector<SortField>& by);
JobChange withTies(const Job& job, std::size_t ties);
JobChange withBatching(const Job& job, const findings::Batching& batching);
JobChange withGrouping(const Job& job, const Names& by);

} // namespace shufflescope::remedies
