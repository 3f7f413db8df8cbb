#include "engine/trace/job_stages.h"

#include "engine/job/hooks.h"
#include "engine/run/queries/runs.h"
#include "engine/run/words/record_text.h"
#include "engine/stages/combine.h"
#include "engine/stages/runs.h"
#include "engine/trace/rules.h"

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
    rule.keepsRows = stage != Stage::Map || !job.map.words();
    if (stage == Stage::Group && !job.group.isSet())
        return {rule.text, ruleOf(trace, Stage::Sort).how, true};
    if (stage == Stage::Merge || stage == Stage::SpillMerge)
        return {rule.text, ruleOf(trace, Stage::Sort).how, true};
    if (isJavaStage(job, stage)) {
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

using Starts = std::vector<std::size_t>;

Order::Permutation shared(Buffer<RecordId> order) {
    return std::make_shared<const Buffer<RecordId>>(std::move(order));
}

/// Within its lane, records arrive in the order they were emitted.
Buffer<RecordId> arrivalsOf(const Partitions& partitions) {
    Buffer<RecordId> arrivals(partitions.assigned);
    Starts next = partitions.laneStarts;
    for (std::size_t record = 0; record < partitions.assigned; ++record)
        arrivals[next[partitions.of(RecordId(record))]++] = RecordId(record);
    return arrivals;
}

Starts cutOffAt(Starts starts, std::size_t end) {
    for (std::size_t& start : starts)
        start = std::min(start, end);
    return starts;
}

class StageLister {
public:
    explicit StageLister(const Trace& trace)
        : trace_(trace),
          tasks_(trace.tasks ? trace.tasks : std::make_shared<MapTasks>(MapTasks{{0, rows()}, {0, 0}})),
          held_{0, tasks_->recordStarts.back()}, taskStarts_(tasks_->recordStarts) {}

    std::vector<StageView> list() && {
        add(Stage::Input, trace_.table ? Completion::Done : Completion::NotReached, LaneKind::MapTask,
            tasks_->rowStarts, std::make_shared<Order>());
        addByTask(Stage::Map, completionOf(trace_.records), std::make_shared<Order>(held_));
        if (trace_.job.partition.reducers == 0) {
            addByTask(Stage::Partition, Completion::NotReached, nullptr);
            return std::move(stages_);
        }
        if (tasks_->count() == 1 && tasks_->mostSpills() < 2 && !trace_.job.combine.isSet())
            addOneMapTask();
        else
            addShuffle();
        const OrderPtr grouped =
            completionOf(trace_.groups) == Completion::Done ? stages_.back().order : nullptr;
        addByReducer(Stage::Group, completionOf(trace_.groups), grouped);
        addByReducer(Stage::Reduce, completionOf(trace_.reduction), grouped);
        return std::move(stages_);
    }

private:
    std::size_t rows() const { return trace_.table ? trace_.table->rowCount() : 0; }

    /// Without an order, the stage has its lanes and nothing in them.
    void add(Stage kind, Completion completion, LaneKind laneKind, const Starts& starts,
             const OrderPtr& order) {
        stages_.push_back({kind, completion, ruleOf(trace_, kind), laneKind,
                           order ? starts : Starts(starts.size()), order ? order : std::make_shared<Order>()});
    }
    void addByTask(Stage kind, Completion completion, const OrderPtr& order) {
        add(kind, completion, LaneKind::MapTask, cutOffAt(taskStarts_, order ? order->size() : 0), order);
    }
    void addByReducer(Stage kind, Completion completion, const OrderPtr& order) {
        Starts starts(2);
        if (trace_.partitions)
            starts = order ? trace_.reducerPartitions().laneStarts : trace_.partitions->laneStarts;
        add(kind, completion, LaneKind::Reducer, starts, order);
    }

    OrderPtr orderOf(const SortedPtr& sorted) const {
        if (completionOf(sorted) != Completion::Done)
            return nullptr;
        return std::make_shared<Order>(held_, Order::Permutation(sorted, &sorted->order));
    }

    /// The reducers' sorted input, gathered back into spills or into tasks.
    OrderPtr gathered(bool bySpill) const {
        if (completionOf(trace_.sorted) != Completion::Done)
            return nullptr;
        return std::make_shared<Order>(
            held_, [sorted = trace_.sorted, tasks = tasks_, bySpill](Progress& progress) {
                return shared(gatherByRange(sorted->order, bySpill ? tasks->spillStarts() : tasks->recordStarts,
                                            progress));
            });
    }

    /// Its one run for each reducer is all that the reducer gets, so there is nothing to show of copy and
    /// merge.
    void addOneMapTask() {
        OrderPtr arrivals;
        if (const PartitionsPtr partitions = trace_.partitions; partitions && partitions->reducers() == 1)
            arrivals = std::make_shared<Order>(Range{0, partitions->assigned});
        else if (partitions)
            arrivals = std::make_shared<Order>(Range{0, partitions->assigned}, [partitions](Progress&) {
                return shared(arrivalsOf(*partitions));
            });
        addByReducer(Stage::Partition, completionOf(trace_.partitions), arrivals);
        addByReducer(Stage::Sort, completionOf(trace_.sorted), orderOf(trace_.sorted));
    }

    void addShuffle() {
        addByTask(Stage::Partition, completionOf(trace_.partitions), arrivalsBySpill());
        if (trace_.job.combine.isSet()) {
            addCombining();
        } else {
            addByTask(Stage::Sort, completionOf(trace_.sorted), gathered(true));
            if (tasks_->mostSpills() > 1)
                addByTask(Stage::SpillMerge, afterTheLast(), gathered(false));
        }
        const bool copies = stages_.back().done();
        addByReducer(Stage::Copy, afterTheLast(), copies ? fetched() : nullptr);
        addByReducer(Stage::Merge, copies ? completionOf(trace_.sorted) : Completion::NotReached,
                     orderOf(trace_.sorted));
    }

    /// For a stage that cannot fail by itself.
    Completion afterTheLast() const {
        return stages_.back().done() ? Completion::Done : Completion::NotReached;
    }

    OrderPtr arrivalsBySpill() const {
        const PartitionsPtr partitions = trace_.partitions;
        if (!partitions)
            return nullptr;
        const Range assigned{0, partitions->assigned};
        if (partitions->reducers() == 1)
            return std::make_shared<Order>(assigned);
        return std::make_shared<Order>(assigned, [partitions, tasks = tasks_](Progress& progress) {
            return shared(gatherByRange(arrivalsOf(*partitions),
                                        cutOffAt(tasks->spillStarts(), partitions->assigned), progress));
        });
    }

    void addCombining() {
        const Combining* combining = trace_.combining.get();
        const bool sorted = combining && !combining->passes.empty();
        addByTask(Stage::Sort, sorted ? Completion::Done : completionOf(trace_.combining),
                  sorted ? orderOf(combining->passes.front().input) : nullptr);
        addPass(Stage::Combine, 0);
        const SortedPtr merged = combining ? combining->mergedSpills : nullptr;
        if (tasks_->mostSpills() > 1)
            addByTask(Stage::SpillMerge, completionOf(merged), orderOf(merged));
        if (tasks_->mostSpills() >= spillsToCombineAgain)
            addPass(Stage::Recombine, 1);
    }

    void addPass(Stage kind, std::size_t index) {
        if (!trace_.combining || index >= trace_.combining->passes.size())
            return addByTask(kind, Completion::NotReached, nullptr);
        const Combined& pass = trace_.combining->passes[index];
        if (pass.failure)
            return addByTask(kind, Completion::Failed, nullptr);
        held_ = {held_.end, held_.end + pass.records->size};
        taskStarts_ = pass.taskStarts;
        addByTask(kind, Completion::Done, std::make_shared<Order>(held_));
    }

    OrderPtr fetched() const {
        return std::make_shared<Order>(
            held_, [trace = trace_, runs = stages_.back().order, starts = taskStarts_](Progress& progress) {
                runs->prepare(progress);
                return shared(gatherByReducer(runs->indices(), trace.reducerPartitions(), starts,
                                              fetchOrderOf(starts.size() - 1, trace.job.shuffle), progress));
            });
    }

    const Trace& trace_;
    std::shared_ptr<const MapTasks> tasks_;
    Range held_;        ///< The ids of the records that the last stage holds.
    Starts taskStarts_; ///< Within those.
    std::vector<StageView> stages_;
};

} // namespace

std::vector<StageView> stagesOf(const Trace& trace) {
    return StageLister(trace).list();
}

} // namespace shufflescope
