#include "engine/job/edits.h"

#include "engine/job/shuffle_edits.h"

#include <algorithm>

namespace shufflescope {
namespace {

void keepOnly(Names& names, const Names& available) {
    std::erase_if(names, [&](const std::string& name) { return !contains(available, name); });
}

/// Writes out the defaults that stood for the whole key of `before`, so that a longer key changes nothing.
void keepRules(const Job& before, Job& job) {
    if (!job.sort.isJava())
        job.sort.editForm().by = sortFields(before);
    // Ranges follow the sort. The other methods must go on seeing the fields that they saw.
    if (!job.partition.isJava() && job.partition.form().method != PartitionMethod::Range)
        job.partition.editForm().by = partitionFields(before);
    if (!job.reduce.isJava() && reduceColumns(job) != reduceColumns(before))
        job.reduce.editForm().columns = reduceColumns(before);
}

void reconcilePartition(Job& job) {
    if (job.partition.isJava())
        return;
    PartitionByFields& form = job.partition.editForm();
    keepOnly(form.by, job.map.key);
    // A job with no reducers keeps its split points for when it has some again.
    const bool splitsFit = job.partition.reducers == 0 || std::ssize(form.splits) == job.partition.reducers - 1;
    if (form.method != PartitionMethod::Range || !splitsFit)
        form.splits.clear();
    if (form.method != PartitionMethod::Modulo)
        return;
    const std::vector<FieldSpec> fields = mappedFields(job);
    const Names by = partitionFields(job);
    if (by.size() != 1 || std::ranges::find(fields, by[0], &FieldSpec::name)->type > Type::Long)
        form.method = PartitionMethod::Hash;
}

} // namespace

void moveIntoKey(Job& job, const Names& names, KeyMove how) {
    const Job before = job;
    for (const std::string& name : names) {
        if (contains(job.map.key, name))
            continue;
        job.map.key.push_back(name);
        if (!how.staysInValue)
            std::erase(job.map.value, name);
    }
    if (job.map.value != before.map.value)
        reconcileCombiner(job);
    if (how.keepsRules && job.map.key != before.map.key)
        keepRules(before, job);
}

void reconcile(Job& job) {
    reconcileWords(job);
    const Names fields = namesOf(mappedFields(job));
    keepOnly(job.map.key, fields);
    keepOnly(job.map.value, fields);
    if (job.map.key.empty() && !fields.empty())
        moveIntoKey(job, {fields.front()});
    reconcilePartition(job);
    reconcileCombiner(job);
    if (auto* sort = std::get_if<SortByFields>(&job.sort.rule))
        std::erase_if(sort->by, [&](const SortField& field) { return !contains(job.map.key, field.name); });
    if (auto* group = std::get_if<GroupByFields>(&job.group.rule)) {
        keepOnly(group->by, job.map.key);
        job.group = groupBy(group->by);
    }
    if (auto* reduce = std::get_if<ReduceByColumns>(&job.reduce.rule))
        std::erase_if(reduce->columns, [&](const ReduceColumn& column) {
            return !column.field.empty() && !contains(job.map.key, column.field) &&
                   !contains(job.map.value, column.field);
        });
}

Job withoutCombiner(Job job) {
    job.combine = {};
    return job;
}

void renameField(Job& job, const std::string& from, const std::string& to) {
    const auto rename = [from, to](std::string& name) { name = name == from ? to : name; };
    for (FieldSpec& field : job.input.fields) {
        // A field without a column is found by its name.
        if (field.name == from && job.input.header == true &&
            std::holds_alternative<std::monostate>(field.column))
            field.column = from;
        rename(field.name);
    }
    if (auto* words = std::get_if<MapByWords>(&job.map.rule)) {
        rename(words->field);
        return; // Later stages see only `word` and `n`.
    }
    if (job.map.isJava() && !contains(namesOf(job.map.java().fields), from))
        return;
    std::ranges::for_each(job.map.key, rename);
    std::ranges::for_each(job.map.value, rename);
    if (auto* mapper = std::get_if<MapByJava>(&job.map.rule))
        std::ranges::for_each(mapper->fields, rename, &FieldSpec::name);
    if (auto* form = std::get_if<PartitionByFields>(&job.partition.rule))
        std::ranges::for_each(form->by, rename);
    if (auto* form = std::get_if<SortByFields>(&job.sort.rule))
        std::ranges::for_each(form->by, rename, &SortField::name);
    if (auto* form = std::get_if<GroupByFields>(&job.group.rule))
        std::ranges::for_each(form->by, rename);
    if (auto* form = std::get_if<CombineByColumns>(&job.combine.rule))
        std::ranges::for_each(form->columns, rename, &ReduceColumn::field);
    if (auto* form = std::get_if<ReduceByColumns>(&job.reduce.rule))
        std::ranges::for_each(form->columns, rename, &ReduceColumn::field);
}

void setKey(Job& job, const Names& key) {
    for (const std::string& name : job.map.key)
        if (!contains(key, name) && !contains(job.map.value, name))
            job.map.value.push_back(name);
    for (const std::string& name : key)
        if (!job.sort.form().by.empty() && !contains(job.map.key, name))
            job.sort.editForm().by.push_back({name});
    moveIntoKey(job, key);
    job.map.key = key;
    reconcile(job);
}

const FieldSpec* orderFieldOf(const InputSpec& input, const std::string& text) {
    const auto own = std::ranges::find(input.fields, text, &FieldSpec::name);
    if (own == input.fields.end() || own->type != Type::Text)
        return nullptr;
    // Fields that give no place are found by their names, so no two of them read the same cells.
    if (!own->chars && std::holds_alternative<std::monostate>(own->column))
        return nullptr;
    const auto order = std::ranges::find_if(input.fields, [&](const FieldSpec& field) {
        return field.pattern == orderPattern && field.column == own->column && field.chars == own->chars;
    });
    return order == input.fields.end() ? nullptr : &*order;
}

void setSort(Job& job, const std::vector<SortField>& by) {
    const auto orderOf = [&](const std::string& name) {
        return job.map.keepsRows() ? orderFieldOf(job.input, name) : nullptr;
    };
    // An order field is added, reversed and removed together with its text field.
    Names following;
    for (const Names& names : {namesOf(by), job.map.key})
        for (const std::string& name : names)
            if (const FieldSpec* order = orderOf(name))
                following.push_back(order->name);
    std::vector<SortField> fields;
    for (const SortField& field : by) {
        if (const FieldSpec* order = orderOf(field.name)) {
            fields.push_back({order->name, field.descending});
            if (!job.reduce.isJava())
                job.reduce.editForm().columns = reduceColumns(job); // Keeps the order field out of the output.
        }
        if (!contains(following, field.name))
            fields.push_back(field);
    }
    moveIntoKey(job, namesOf(fields));
    job.sort.rule = SortByFields{fields};
    reconcile(job);
}

void setSortAndFollow(Job& job, const std::vector<SortField>& by) {
    const auto leading = [&job] {
        Names names = namesOf(sortFields(job));
        const FieldSpec* order = names.size() > 1 ? orderFieldOf(job.input, names[1]) : nullptr;
        return Names{names[order && order->name == names[0] ? 1 : 0]};
    };
    const Names led = leading();
    const bool forms =
        job.map.keepsRows() && !job.partition.isJava() && !job.group.isJava() && !job.reduce.isJava();
    if (forms && job.reduce.form().columns.empty())
        for (const FieldSpec& field : mappedFields(job))
            if (field.pattern != orderPattern &&
                (contains(job.map.key, field.name) || contains(job.map.value, field.name)))
                job.reduce.editForm().columns.push_back({.field = field.name});
    setSort(job, by);
    if (!forms)
        return;
    if (job.group.form().by == led)
        job.group = groupBy(leading());
    if (job.partition.form().by == led)
        job.partition.editForm().by = leading();
    Names key = namesOf(sortFields(job));
    for (const Names* names : {&job.group.form().by, &job.partition.form().by})
        std::ranges::copy_if(*names, std::back_inserter(key),
                             [&](const std::string& name) { return !contains(key, name); });
    setKey(job, key);
}

void setGrouping(Job& job, const Names& by) {
    if (job.partition.reducers == 1 && job.partition.form().by == job.group.form().by &&
        !job.group.form().by.empty() && !by.empty())
        job.partition.editForm().by = by;
    job.group = groupBy(by);
    reconcile(job);
}

void setEmitted(Job& job, const std::vector<FieldSpec>& fields) {
    const Names before = namesOf(job.map.java().fields);
    const Names after = namesOf(fields);
    const InputSpec input = job.input;
    for (std::size_t i = 0; i < after.size(); ++i) {
        if (contains(before, after[i]))
            continue;
        if (i < before.size() && !contains(after, before[i]))
            renameField(job, before[i], after[i]);
        else
            job.map.value.push_back(after[i]);
    }
    job.input = input;
    job.map.editJava().fields = fields;
    reconcile(job);
}

std::size_t lineInSetting(const Job& job, const Place& place) {
    if (place.file.isEmpty())
        return place.line;
    const bool known = job.origin.lines && job.origin.lines->contains(place.jobKey);
    return known ? place.line - job.origin.lines->at(place.jobKey) + 1 : 0;
}

std::string unusedFieldName(const InputSpec& input) {
    std::size_t number = input.fields.size() + 1;
    while (contains(namesOf(input.fields), "field" + std::to_string(number)))
        ++number;
    return "field" + std::to_string(number);
}

void addFixedField(Job& job, Range chars, Type type) {
    std::vector<FieldSpec>& fields = job.input.fields;
    const auto overlaps = [chars](const FieldSpec& field) {
        return field.chars->begin < chars.end && chars.begin < field.chars->end;
    };
    const auto replaced = std::ranges::find_if(fields, overlaps);
    const FieldSpec added{.name = replaced == fields.end() ? unusedFieldName(job.input) : replaced->name,
                          .type = type,
                          .chars = chars};
    if (replaced == fields.end() && job.map.keepsRows())
        job.map.value.push_back(added.name);
    std::erase_if(fields, overlaps);
    fields.insert(
        std::ranges::find_if(fields, [&](const FieldSpec& field) { return field.chars->begin >= chars.end; }),
        added);
    reconcile(job);
}

void setFormat(Job& job, Format format, std::string_view line) {
    InputSpec& input = job.input;
    const Format before = std::exchange(input.format, format);
    if (format == Format::Lines)
        input.fields.clear();
    else if (input.fields.empty())
        input.fields.push_back({.name = "column1", .column = std::size_t{1}});
    if (!input.hasColumns())
        input.separator = {}, input.header = {};
    input.pattern = format == Format::Regex ? R"((\S+))" : "";
    // Until the user says otherwise, the fields are the line's words.
    constexpr std::string_view between = " \t,;|";
    std::size_t end = 0;
    for (std::size_t i = 0; i < input.fields.size(); ++i) {
        FieldSpec& field = input.fields[i];
        const std::size_t begin = std::min(line.find_first_not_of(between, end), std::max(end, line.size()));
        end = std::max(begin + 1, std::min(line.find_first_of(between, begin), line.size()));
        field.chars = format == Format::Fixed ? std::optional(Range{begin, end}) : std::nullopt;
        if (format == Format::Fixed)
            field.column = {};
        else if (before == Format::Fixed || format == Format::Regex)
            field.column = i + 1;
        if (format == Format::Regex && i > 0)
            input.pattern += R"(\s+(\S+))";
    }
    reconcile(job);
}

} // namespace shufflescope
