#include "engine/trace/job_run.h"

#include "engine/job/hooks.h"
#include "engine/run/words/record_text.h"
#include "engine/stages/sort.h"
#include "engine/trace/job_decisions.h"
#include "engine/trace/job_logic.h"
#include "engine/trace/rules.h"
#include "engine/trace/table_rows.h"

namespace shufflescope {
namespace {

template <class Result>
Completion completionOf(const std::shared_ptr<const Result>& result) {
    if (!result)
        return Completion::NotReached;
    return result->failure ? Completion::Failed : Completion::Done;
}

Rule::Partitioner partitionerRule(const Trace& trace) {
    if (!trace.partitions || !trace.partitions->partitioner)
        return {};
    const Partitioner& partitioner = *trace.partitions->partitioner;
    Rule::Partitioner rule{partitioner.method()};
    for (const FieldComparator::Part& part : partitioner.fields())
        rule.by.push_back(part.field->name);
    std::ranges::transform(partitioner.splits(), std::back_inserter(rule.splits), tupleText);
    return rule;
}

Rule ruleOf(const Trace& trace, Stage stage) {
    const Job& job = trace.job;
    Rule rule{job.map.key.empty() ? QString() : ruleText(job, stage)};
    if (stage == Stage::Group && !job.group.isSet())
        return {rule.text, ruleOf(trace, Stage::Sort).how, true};
    if (stage != Stage::Input && !javaOf(job, hookOf(stage)).empty()) {
        rule.how = Rule::Code();
    } else if (stage == Stage::Partition) {
        rule.how = partitionerRule(trace);
    } else if (stage == Stage::Sort) {
        rule.how = Rule::ByFields{sortFields(job)};
    } else if (stage == Stage::Group) {
        std::vector<SortField>& by = rule.how.emplace<Rule::ByFields>().by;
        for (const std::string& name : groupFields(job))
            by.push_back({name});
    }
    return rule;
}

/// Within its lane, records arrive in the order they were emitted.
OrderPtr arrivalOrder(const PartitionsPtr& partitions) {
    const Range records{0, partitions->assigned};
    if (partitions->reducers() == 1)
        return std::make_shared<Order>(records);
    return std::make_shared<Order>(records, [partitions](Progress&) {
        auto arrivals = std::make_shared<Buffer<RecordId>>(partitions->assigned);
        std::vector<std::size_t> next = partitions->laneStarts;
        for (std::size_t record = 0; record < partitions->assigned; ++record)
            (*arrivals)[next[partitions->ofRecord[record]]++] = RecordId(record);
        return arrivals;
    });
}

/// The stages of the run, in order.
std::vector<StageView> stagesOf(const Trace& trace) {
    std::vector<StageView> stages;
    const auto addMapSide = [&](Stage kind, Completion completion, std::size_t size, Range records) {
        stages.push_back({kind,
                          completion,
                          ruleOf(trace, kind),
                          LaneKind::MapTask,
                          {0, size},
                          std::make_shared<Order>(records)});
    };
    // Without an order, the stage has its lanes and nothing in them.
    const auto addByReducer = [&](Stage kind, Completion completion, const OrderPtr& order) {
        StageView& stage =
            stages.emplace_back(StageView{kind, completion, ruleOf(trace, kind), LaneKind::Reducer});
        if (trace.partitions)
            stage.laneStarts = trace.partitions->laneStarts;
        if (order)
            stage.order = order;
        else
            std::ranges::fill(stage.laneStarts, 0);
    };
    const std::size_t records = trace.records ? trace.records->size : 0;
    OrderPtr sorted;
    if (completionOf(trace.sorted) == Completion::Done)
        sorted =
            std::make_shared<Order>(Range{0, records}, Order::Permutation(trace.sorted, &trace.sorted->order));
    const OrderPtr grouped = completionOf(trace.groups) == Completion::Done ? sorted : nullptr;

    addMapSide(Stage::Input, trace.table ? Completion::Done : Completion::NotReached,
               trace.table ? trace.table->rowCount() : 0, {});
    addMapSide(Stage::Map, completionOf(trace.records), records, {0, records});
    addByReducer(Stage::Partition, completionOf(trace.partitions),
                 trace.partitions ? arrivalOrder(trace.partitions) : nullptr);
    addByReducer(Stage::Sort, completionOf(trace.sorted), sorted);
    addByReducer(Stage::Group, completionOf(trace.groups), grouped);
    addByReducer(Stage::Reduce, completionOf(trace.reduction), grouped);
    return stages;
}

} // namespace

Run viewOf(const Trace& trace) {
    Run::Parts parts{.title = jobTitle(trace.job),
                     .stages = stagesOf(trace),
                     .input = rowsOf(trace.table, trace.job.badRecords),
                     .records = trace.records,
                     .calls = trace.groups,
                     .output = trace.reduction,
                     .outputSeparator = trace.job.outputSeparator,
                     .failure = trace.failure};
    if (trace.partitions) {
        parts.reducers = trace.partitions->reducers();
        parts.reducerOf = {trace.partitions, &trace.partitions->ofRecord};
    }
    if (trace.records) {
        parts.decisions = decisionsOf(trace);
        parts.logic = logicOf(trace);
    }
    return Run(std::move(parts));
}

} // namespace shufflescope
