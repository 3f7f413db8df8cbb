#include "engine/stages/key_comparator.h"

#include "engine/job/hooks.h"

namespace shufflescope {

java::Columns columnsOf(const Records& records) {
    java::Columns columns;
    for (const Field& field : records.key)
        columns.key.push_back(field.column.get());
    for (const Field& field : records.value)
        columns.value.push_back(field.column.get());
    return columns;
}

KeyComparator::KeyComparator(const Records& records, java::ProgramPtr program,
                             const std::vector<SortField>& by) {
    if (program)
        machine_.emplace(std::move(program), columnsOf(records));
    else
        fields_.emplace(records, by);
}

KeyComparator KeyComparator::sorting(const Records& records, const Job& job) {
    return {records, compileHook(job, java::Hook::Sort), sortFields(job)};
}

KeyComparator KeyComparator::grouping(const Records& records, const Job& job) {
    if (!job.group.isSet())
        return sorting(records, job);
    std::vector<SortField> by;
    for (const std::string& name : job.group.form().by)
        by.push_back({name});
    return {records, compileHook(job, java::Hook::Group), by};
}

KeyComparator KeyComparator::watching(const Progress& progress) const {
    KeyComparator copy = *this;
    if (copy.machine_)
        copy.machine_->watch(progress);
    return copy;
}

} // namespace shufflescope
