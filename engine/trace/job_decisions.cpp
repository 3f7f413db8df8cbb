#include "engine/trace/job_decisions.h"

#include "engine/stages/sort.h"

namespace shufflescope {
namespace {

/// Makes a call, and notes the last statement that `machine` ran for it.
template <class Call>
Decision observe(java::Machine* machine, Call call) {
    std::vector<java::PathStep> path;
    if (machine)
        machine->record(&path);
    try {
        const std::int32_t result = call();
        return path.empty() ? Decision{result} : Decision{result, path.back().line, path.back().text};
    } catch (const Error& error) {
        return {.line = error.place().line};
    }
}

class JobDecisions final : public Decisions {
public:
    JobDecisions(Trace trace, const Run::Parts& parts) : trace_(std::move(trace)), run_(parts) {}

    Decision at(Stage stage, std::size_t index) const override {
        if (stage == Stage::Partition)
            return partition(RecordId(index));
        const RecordFields a = run_.fieldsOf(run_.stage(stage).recordAt(index - 1));
        const RecordFields b = run_.fieldsOf(run_.stage(stage).recordAt(index));
        KeyComparator compare = comparatorOf(stage, a.columns);
        Decision decision = observe(compare.machine(), [&] { return compare(a.index, b.index); });
        decision.working.clear();
        return decision;
    }

private:
    Decision partition(RecordId record) const {
        Partitioner partitioner = *trace_.partitions->partitioner;
        Decision decision = observe(partitioner.machine(), [&] { return partitioner(record); });
        // A statement reads "code: working". With several colons, it is not plain where the working starts.
        decision.working = decision.working.count(": ") == 1 ? decision.working.section(": ", 1) : QString();
        return decision;
    }

    KeyComparator comparatorOf(Stage stage, const Records& records) const {
        const std::scoped_lock lock(mutex_);
        if (!comparators_.contains(stage))
            comparators_.emplace(stage, (stage == Stage::Group ? KeyComparator::grouping
                                                               : KeyComparator::sorting)(records, trace_.job));
        return comparators_.at(stage);
    }

    Trace trace_;
    Run run_;
    mutable std::mutex mutex_;
    mutable std::map<Stage, KeyComparator> comparators_;
};

} // namespace

std::shared_ptr<const Decisions> decisionsOf(const Trace& trace, const Run::Parts& parts) {
    return std::make_shared<JobDecisions>(trace, parts);
}

} // namespace shufflescope
