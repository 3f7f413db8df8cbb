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
    explicit JobDecisions(Trace trace) : trace_(std::move(trace)) {}

    Decision at(Stage stage, std::size_t index) const override {
        if (stage == Stage::Partition)
            return partition(RecordId(index));
        std::call_once(compiled_, [this] {
            sorting_.emplace(KeyComparator::sorting(*trace_.records, trace_.job));
            grouping_.emplace(KeyComparator::grouping(*trace_.records, trace_.job));
        });
        KeyComparator compare = stage == Stage::Group ? *grouping_ : *sorting_;
        const Buffer<RecordId>& order = trace_.sorted->order;
        Decision decision = observe(compare.machine(), [&] { return compare(order[index - 1], order[index]); });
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

    Trace trace_;
    mutable std::once_flag compiled_;
    mutable std::optional<KeyComparator> sorting_;
    mutable std::optional<KeyComparator> grouping_;
};

} // namespace

std::shared_ptr<const Decisions> decisionsOf(const Trace& trace) {
    return std::make_shared<JobDecisions>(trace);
}

} // namespace shufflescope
