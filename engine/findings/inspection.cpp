#include "engine/findings/inspection.h"

#include "engine/base/text.h"
#include "engine/run/words/record_text.h"

namespace shufflescope::findings {

using java::Hook;

java::Usage Inspection::usage(Hook hook) const {
    const java::ProgramPtr program = compileHook(job, hook);
    return program ? java::usageOf(*program) : java::Usage{};
}

Names Inspection::fieldsRead(Hook hook) const {
    if (hook == Hook::Group && !job.group.isSet())
        return fieldsRead(Hook::Sort);
    if (const java::ProgramPtr program = compileHook(job, hook)) {
        Names names;
        for (const std::size_t index : java::usageOf(*program).keyFields)
            names.push_back(job.map.key[index]);
        for (const std::size_t index : java::usageOf(*program).valueFields)
            if (!contains(names, job.map.value[index]))
                names.push_back(job.map.value[index]);
        return names;
    }
    if (hook != Hook::Partitioner)
        return hook == Hook::Sort ? namesOf(sortFields(job)) : job.group.form().by;
    const bool followsSort = job.partition.form().method == PartitionMethod::Range &&
                             job.partition.form().by.empty() &&
                             (!job.sort.isJava() || job.partition.form().splits.empty());
    return followsSort ? fieldsRead(Hook::Sort) : partitionFields(job);
}

const KeyClasses& Inspection::classesBy(const Names& fields) {
    if (!classes_.contains(fields))
        classes_.emplace(fields, classify(records, fields, progress));
    return classes_.at(fields);
}

const TrueGroups& Inspection::trueGroups() {
    if (!trueGroups_)
        trueGroups_ = findTrueGroups(*this);
    return *trueGroups_;
}

const Routing& Inspection::routing(int reducers) {
    if (!routings_.contains(reducers))
        routings_.emplace(reducers, route(*this, reducers));
    return routings_.at(reducers);
}

QString Inspection::keyOf(RecordId record) const {
    return keyText(records, record);
}

QString Inspection::pairOf(RecordId record) const {
    if (records.value.empty())
        return keyOf(record);
    return fill(Tr::tr("%1 with the value %2"), keyOf(record), valueText(records, record));
}

QString namesText(const Names& names) {
    const QString listed = excerpt(join(names, ", "), 200);
    return names.size() == 1 ? listed : u'(' + listed + u')';
}

} // namespace shufflescope::findings
