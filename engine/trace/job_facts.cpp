#include "engine/trace/job_facts.h"

#include "engine/job/hooks.h"

namespace shufflescope {
namespace {

/// Nothing if the hook is a form.
std::optional<java::Usage> usageOfHook(const Job& job, java::Hook hook) {
    const java::ProgramPtr program = compileHook(job, hook);
    return program ? std::optional(java::usageOf(*program)) : std::nullopt;
}

Names fieldsRead(const Job& job, const java::Usage& usage) {
    Names names;
    for (const std::size_t index : usage.keyFields)
        names.push_back(job.map.key[index]);
    for (const std::size_t index : usage.valueFields)
        if (!contains(names, job.map.value[index]))
            names.push_back(job.map.value[index]);
    return names;
}

Names comparedFields(const Job& job, java::Hook hook, const Names& ofForm) {
    const std::optional<java::Usage> usage = usageOfHook(job, hook);
    return usage ? fieldsRead(job, *usage) : ofForm;
}

PartitionerFacts partitionerFacts(const Job& job, const Names& sorted) {
    if (const std::optional<java::Usage> usage = usageOfHook(job, java::Hook::Partitioner))
        return {.fields = fieldsRead(job, *usage),
                .readsValue = !usage->valueFields.empty(),
                .readsReducerCount = usage->readsNumPartitions};
    const PartitionByFields& form = job.partition.form();
    const bool ranges = form.method == PartitionMethod::Range;
    const bool followsSort = ranges && form.by.empty() && (!job.sort.isJava() || form.splits.empty());
    PartitionerFacts facts{.fields = followsSort ? sorted : partitionFields(job),
                           .mayReadWholeKey = ranges && job.sort.isJava(),
                           .alwaysLegal = form.method != PartitionMethod::Modulo,
                           .keepsTiesTogether = followsSort && form.splits.empty()};
    if (!form.splits.empty())
        facts.onlyReducerCount = static_cast<int>(form.splits.size()) + 1;
    return facts;
}

Names fieldsBesideTotals(const Job& job) {
    Names plain;
    bool sumsUp = false;
    for (const auto& [aggregate, field] : reduceColumns(job)) {
        if (aggregate == Aggregate::First)
            plain.push_back(field);
        else if (aggregate == Aggregate::Count ||
                 (aggregate != Aggregate::Last && !contains(job.map.key, field)))
            sumsUp = true;
    }
    return sumsUp ? plain : Names();
}

ReducerFacts reducerFacts(const Job& job) {
    ReducerFacts facts;
    if (const std::optional<java::Usage> usage = usageOfHook(job, java::Hook::Reducer)) {
        facts.orderSensitiveFields = fieldsRead(job, *usage);
        for (const std::size_t index : usage->keyFieldsAfterLoop)
            facts.keyFieldsAfterLoop.push_back(job.map.key[index]);
        facts.hasCleanup = !job.reduce.java().cleanup.empty();
        facts.keepsObjects = usage->keepsObjects;
        facts.mayLoopTwice = usage->mayLoopTwice;
        facts.keepsState = !job.reduce.java().state.empty();
        return facts;
    }
    for (const auto& [aggregate, field] : reduceColumns(job))
        if (aggregate == Aggregate::First || aggregate == Aggregate::Last || aggregate == Aggregate::List)
            facts.orderSensitiveFields.push_back(field);
    facts.fieldsBesideTotals = fieldsBesideTotals(job);
    facts.writesEveryRecord = job.reduce.form().each == Each::Record && !job.reduce.form().limit;
    return facts;
}

} // namespace

CodeFacts factsOf(const Job& job) {
    const Names sorted = comparedFields(job, java::Hook::Sort, namesOf(sortFields(job)));
    return {.reducers = job.partition.reducers,
            .ties = job.sort.ties,
            .partitioner = partitionerFacts(job, sorted),
            .sortFields = sorted,
            .groupingFields =
                job.group.isSet() ? comparedFields(job, java::Hook::Group, job.group.form().by) : sorted,
            .reducer = reducerFacts(job),
            .combines = job.combine.isSet()};
}

} // namespace shufflescope
