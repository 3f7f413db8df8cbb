#include "engine/job/shuffle_edits.h"

#include "engine/job/edits.h"

#include <algorithm>

namespace shufflescope {

bool keepsType(Aggregate aggregate, Type type) {
    if (aggregate == Aggregate::Count || aggregate == Aggregate::Sum || aggregate == Aggregate::Avg)
        return type != Type::Text && type != Type::Date;
    return aggregate != Aggregate::List || type == Type::Text;
}

void addCombiner(Job& job) {
    if (job.combine.isSet())
        return;
    job.combine.rule = CombineByColumns();
    reconcileCombiner(job);
}

ReduceColumn combinerColumn(Aggregate aggregate, const std::string& field) {
    return {aggregate, aggregate == Aggregate::Count ? std::string() : field};
}

std::vector<ReduceColumn> combinerChoices(const Job& job, const std::string& field) {
    const std::vector<FieldSpec> fields = mappedFields(job);
    const auto found = std::ranges::find(fields, field, &FieldSpec::name);
    const Type type = found == fields.end() ? Type::Text : found->type;
    std::vector<ReduceColumn> choices;
    for (const Aggregate aggregate : {Aggregate::Sum, Aggregate::Min, Aggregate::Max, Aggregate::Avg,
                                      Aggregate::Count, Aggregate::First, Aggregate::Last, Aggregate::List})
        if (keepsType(aggregate, type))
            choices.push_back(combinerColumn(aggregate, field));
    return choices;
}

Names wordFields(const Job& job) {
    std::vector<FieldSpec> fields = inputFields(job.input);
    std::erase_if(fields, [](const FieldSpec& field) { return field.type != Type::Text; });
    return namesOf(fields);
}

void setWords(Job& job, const std::string& field) {
    if (!field.empty()) {
        if (!job.map.words()) {
            job.map.key = {"word"};
            job.map.value = {"n"};
        }
        job.map.rule = MapByWords{field};
    } else if (job.map.words()) {
        job.map.rule = MapByFields();
        job.map.value = namesOf(job.input.fields);
        job.map.key.clear();
    }
    reconcile(job);
}

void reconcileCombiner(Job& job) {
    auto* form = std::get_if<CombineByColumns>(&job.combine.rule);
    if (!form)
        return;
    const ReduceColumn count{Aggregate::Count};
    auto counts = std::ranges::count(form->columns, count);
    std::vector<ReduceColumn> columns = combineColumns(job);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const std::vector<ReduceColumn> choices = combinerChoices(job, job.map.value[i]);
        const bool isNew = columns[i] == count && counts-- <= 0;
        if (isNew || std::ranges::count(choices, columns[i].aggregate, &ReduceColumn::aggregate) == 0)
            columns[i] = choices.front();
    }
    form->columns = columns;
}

void reconcileWords(Job& job) {
    const Names texts = wordFields(job);
    if (!job.map.words() || contains(texts, job.map.words()->field))
        return;
    if (texts.empty())
        job.map.rule = MapByFields();
    else
        job.map.rule = MapByWords{texts.front()};
}

} // namespace shufflescope
