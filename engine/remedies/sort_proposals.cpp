#include "engine/base/text.h"
#include "engine/job/edits.h"
#include "engine/job/form_printer.h"
#include "engine/job/hooks.h"
#include "engine/remedies/line_edits.h"
#include "engine/remedies/sort_form.h"

namespace shufflescope::remedies {
namespace {

constexpr std::size_t mostFieldsTriedAlone = 3;

/// Sorts by `fields` as well, while every record keeps its reducer, its group and its columns.
JobChange withTiesBroken(const Subject& subject, std::vector<SortField> by, const Names& fields,
                         bool descending) {
    const Job& job = subject.trace.job;
    for (const std::string& name : fields)
        if (!contains(namesOf(by), name))
            by.push_back({.name = name, .descending = descending});
    JobChange change = withSort(job, by);
    Job& changed = change.job;
    if (!job.group.isSet())
        changed.group = groupBy(subject.inspection.facts.sortFields);
    if (!job.partition.isJava())
        changed.partition.editForm().by = subject.inspection.facts.partitioner.fields;
    if (!findings::isSubset(fields, job.map.key))
        change.description = fill(descending ? Tr::tr("Move %1 into the key and sort by it, descending")
                                             : Tr::tr("Move %1 into the key and sort by it"),
                                  findings::namesText(fields));
    // Java goes on reading the fields from the value.
    moveIntoKey(changed, fields,
                {.staysInValue = job.reduce.isJava() || job.partition.isJava(), .keepsRules = true});
    const auto mayBeMissing = [&](const std::string& name) {
        return subject.inspection.records.field(name).column->missingFlags() != nullptr;
    };
    if (job.sort.isJava() && std::ranges::none_of(fields, mayBeMissing)) {
        Job inJava = changed;
        inJava.sort = job.sort;
        if (const std::optional<std::string> body = withTieBreak(inJava, fields, descending))
            setJava(changed, java::Hook::Sort, *body);
    }
    return change;
}

} // namespace

Proposals propose(const Subject& subject, const findings::InconsistentSort&) {
    const Job& job = subject.trace.job;
    Proposals remedies = exactComparisons(job, java::Hook::Sort);
    offerBody(remedies, job, java::Hook::Sort, Tr::tr("Use compare(), which gives 0 for equal keys"),
              java::withTiesEqual(hookCodeOf(job, java::Hook::Sort)));
    const SortForm form = sortFormOf(subject);
    remedies.push_back(withSort(job, form.by.empty() ? sortFields(job) : form.by));
    return remedies;
}

Proposals propose(const Subject& subject, const findings::LossyComparison& fault) {
    return exactComparisons(subject.trace.job, fault.grouping ? java::Hook::Group : java::Hook::Sort,
                            fault.line);
}

Proposals propose(const Subject& subject, const findings::NumberAsText& fault) {
    const std::string& name = fault.field;
    const Job& job = subject.trace.job;
    const SortForm form = sortFormOf(subject);
    const QString parsing = fill(Tr::tr("Parse %1 in the sort comparator"), excerpt(name));
    Proposals remedies;
    const auto parseInPlace = [&] {
        if (job.sort.isJava())
            offerBody(remedies, job, java::Hook::Sort, parsing,
                      java::withFieldParsed(hookCodeOf(job, java::Hook::Sort), name, fault.type));
    };
    JobChange retyped{fill(Tr::tr("Read %1 as %2"), excerpt(name), spelling(fault.type)), job};
    std::vector<FieldSpec>& fields =
        !job.map.isJava() ? retyped.job.input.fields : retyped.job.map.editJava().fields;
    const auto field = std::ranges::find(fields, name, &FieldSpec::name);
    // Rows that a filter drops need not hold numbers, and a trial on a sample would not meet them.
    if (field != fields.end() && (subject.isSmall() || (job.map.where.empty() && !job.map.isJava()))) {
        field->type = fault.type;
        remedies.push_back(retyped);
        parseInPlace();
        if (job.sort.isJava() && form.faithful)
            remedies.push_back({retyped.description, withSort(retyped.job, form.by).job});
    } else {
        parseInPlace();
    }
    if (form.faithful) {
        remedies.push_back({parsing, job});
        setJava(remedies.back().job, java::Hook::Sort, printParsingComparator(job, form.by, name));
    }
    return remedies;
}

Proposals propose(const Subject& subject, const findings::OrderDependent& fault) {
    const SortForm form = sortFormOf(subject);
    if (!form.faithful)
        return {};
    Proposals remedies;
    const auto offer = [&](bool descending) {
        if (fault.fields.size() > 1 && subject.inspection.records.size <= findings::smallInput)
            for (std::size_t i = 0; i < std::min(fault.fields.size(), mostFieldsTriedAlone); ++i)
                remedies.push_back(withTiesBroken(subject, form.by, {fault.fields[i]}, descending));
        remedies.push_back(withTiesBroken(subject, form.by, fault.fields, descending));
    };
    offer(false);
    // The ascending order may be the one in which the reducer fails.
    offer(true);
    return remedies;
}

} // namespace shufflescope::remedies
