#include "engine/trace/job_logic.h"

#include "engine/base/parallel.h"
#include "engine/data/column_of_values.h"
#include "engine/stages/group.h"
#include "engine/stages/merge_sort.h"
#include "engine/trace/exact_sums.h"
#include "engine/trace/explain_comparison.h"
#include "engine/trace/job_facts.h"
#include "engine/trace/job_probe.h"
#include "engine/trace/job_run.h"
#include "engine/trace/trace_code.h"

namespace shufflescope {
namespace {

/// Makes `count` calls on all cores. `call` is given its thread's own copy of `code`, and the call's index.
template <class Code, class Call>
CallResults callAll(const Code& code, std::size_t count, Progress& progress, Call call) {
    CallResults answers{std::vector<std::int32_t>(count)};
    EarliestFailure failure;
    forBlocks(count, recordBlock / 16, progress, [&](Range block) {
        Code own = code.watching(progress);
        std::size_t i = block.begin;
        try {
            for (; i < block.end && !failure.isBefore(i); ++i)
                answers.results[i] = call(own, i);
        } catch (const Error& error) {
            failure.offer(i, {error});
        }
    });
    if (failure.get()) {
        answers.results.resize(firstWhere({0, count}, [&](std::size_t i) { return failure.isBefore(i + 1); }));
        answers.error = failure.get()->error;
    }
    return answers;
}

class JobLogic final : public Logic {
public:
    explicit JobLogic(Trace trace) : trace_(std::move(trace)) {}

    CodeFacts facts() const override { return factsOf(trace_.job); }

    const CodeProbe& probe() const override { return *probe_; }

    CallResults tryCompare(Comparator comparator, std::span<const KeyPair> pairs,
                           Progress& progress) const override {
        return callAll(comparatorOf(comparator), pairs.size(), progress,
                       [&](KeyComparator& own, std::size_t i) { return own(pairs[i].a, pairs[i].b); });
    }

    CallResults compareWithTexts(RecordId record, const std::string& name, std::span<const TextPair> texts,
                                 Progress& progress) const override {
        std::vector<Value> values;
        for (const auto& [a, b] : texts)
            values.insert(values.end(), {Value::ofText(a), Value::ofText(b)});
        const std::vector<RowId> entries(values.size(), RowId(record));
        Records copies{.key = trace_.records->key, .value = trace_.records->value, .size = values.size()};
        for (Field& field : copies.key)
            field.column = field.name == name ? columnOfValues(Type::Text, values, progress)
                                              : field.column->select(entries, progress);
        return callAll(
            KeyComparator::sorting(copies, trace_.job), texts.size(), progress,
            [](KeyComparator& own, std::size_t i) { return own(RecordId(2 * i), RecordId(2 * i + 1)); });
    }

    KeyComparison explain(Comparator comparator, KeyPair pair, Progress& progress) const override {
        return explainComparison(comparatorOf(comparator).watching(progress), pair);
    }

    std::vector<RecordId> sort(Comparator comparator, std::vector<RecordId> keys,
                               Progress& progress) const override {
        if (const auto failure =
                mergeSort(keys, {0, keys.size()}, *trace_.records, comparatorOf(comparator), progress))
            throw failure->error;
        return keys;
    }

    GroupsPtr ties(Progress& progress) const override {
        GroupsPtr runs = trace_.groups;
        if (trace_.job.group.isSet()) {
            Job ungrouped = trace_.job;
            ungrouped.group = {};
            runs = groupRecords(*trace_.reducerRecords(), trace_.reducerPartitions(), *trace_.sorted, ungrouped,
                                progress);
        }
        if (runs->failure)
            throw runs->failure->error;
        return runs;
    }

    CallResults partition(std::span<const RecordId> records, int reducers, Progress& progress) const override {
        Job job = trace_.job;
        job.partition.reducers = reducers;
        return callAll(Partitioner(*trace_.records, job, progress), records.size(), progress,
                       [&](Partitioner& own, std::size_t i) { return own(records[i]); });
    }

    CodeTrace traceCode(const Run& run, Step step, Progress& progress) const override {
        return traceCodeOf(trace_, run, step, progress);
    }

    Run rerun(Variation variation, Progress& progress) const override {
        Job job = trace_.job;
        job.partition.reducers = variation.reducers.value_or(job.partition.reducers);
        job.sort.ties = variation.ties.value_or(job.sort.ties);
        if (variation.groupBy)
            job.group = groupBy(*variation.groupBy);
        if (variation.mapTasks)
            job.shuffle = {.tasks = variation.mapTasks, .spill = job.shuffle.spill};
        if (variation.spill)
            job.shuffle.spill = variation.spill;
        if (!variation.combines)
            job.combine = {};
        Trace reused = trace_;
        if (variation.combinesAgain) {
            const Records& combined = *trace_.reducerRecords();
            // Putting them all in the first row puts them in one map task.
            reused.records = std::make_shared<Records>(Records{.key = combined.key,
                                                               .value = combined.value,
                                                               .size = combined.size,
                                                               .rowsMapped = trace_.records->rowsMapped,
                                                               .rows = Buffer<RowId>(combined.size)});
            reused.partitions = nullptr;
        }
        if (variation.exactSums) {
            reused.records = withExactSums(*trace_.records, progress);
            reused.combining = nullptr;
            reused.reduction = nullptr;
        }
        if (!variation.sortedOrder.empty()) {
            reused.sorted = std::make_shared<Sorted>(Sorted{.order = std::move(variation.sortedOrder)});
            reused.groups = nullptr;
        }
        return viewOf(runJob(job, progress, reused));
    }

private:
    const KeyComparator& comparatorOf(Comparator comparator) const {
        std::call_once(compiled_, [this] {
            sorting_.emplace(KeyComparator::sorting(*trace_.records, trace_.job));
            grouping_.emplace(KeyComparator::grouping(*trace_.records, trace_.job));
        });
        return comparator == Comparator::Sort ? *sorting_ : *grouping_;
    }

    Trace trace_;
    std::unique_ptr<const CodeProbe> probe_ = probeOf(trace_);
    mutable std::once_flag compiled_;
    mutable std::optional<KeyComparator> sorting_;
    mutable std::optional<KeyComparator> grouping_;
};

} // namespace

std::shared_ptr<const Logic> logicOf(const Trace& trace) {
    return std::make_shared<JobLogic>(trace);
}

} // namespace shufflescope
