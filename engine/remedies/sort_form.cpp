#include "engine/remedies/sort_form.h"

#include <algorithm>

namespace shufflescope::remedies {

SortForm sortFormOf(const Subject& subject) {
    if (!subject.trace.job.sort.isJava())
        return {sortFields(subject.trace.job)};
    const Names fields = subject.inspection.facts.sortFields;
    const std::vector<RecordId>& keys = subject.inspection.classesBy(fields).leaders;
    const FieldComparator byFields(subject.inspection.records, fields);
    KeyComparator compare = KeyComparator::sorting(subject.inspection.records, subject.trace.job)
                                .watching(subject.inspection.progress);

    // Neighbours vote on each field's direction: they are too close for a subtraction to overflow.
    std::vector<std::array<std::size_t, 2>> votes(fields.size());
    SortForm form;
    const auto vote = [&](std::size_t at) {
        const std::size_t field = byFields.decide(keys[at - 1], keys[at]).decidedBy;
        const std::size_t end = firstWhere({at, keys.size()}, [&](std::size_t i) {
            return byFields.decide(keys[at], keys[i]).decidedBy < field;
        });
        std::int32_t sign = compare(keys[at - 1], keys[at]);
        form.faithful = form.faithful && sign != 0;
        if (sign == 0)
            sign = compare(keys[at - 1], keys[end - 1]);
        if (sign != 0)
            ++votes[field][sign > 0 ? 1 : 0];
    };
    const std::size_t stride = keys.size() / findings::smallInput + 1;
    for (std::size_t at = 1; at < keys.size(); at += stride) {
        vote(at);
        // A leading field changes seldom, and a stride would step over those places.
        const std::size_t next = std::min(keys.size() - 1, at + stride - 1);
        const std::size_t field = byFields.decide(keys[at], keys[next]).decidedBy;
        if (field + 1 < fields.size())
            vote(firstWhere({at, next}, [&](std::size_t i) {
                return byFields.decide(keys[at], keys[i]).decidedBy <= field;
            }));
    }
    for (std::size_t field = 0; field < fields.size(); ++field) {
        const auto [ascending, descending] = votes[field];
        form.by.push_back({fields[field], descending > ascending});
        form.faithful = form.faithful && (ascending == 0 || descending == 0);
    }
    return form;
}

std::vector<SortField> ledBy(const Names& leading, std::vector<SortField> order) {
    for (const std::string& name : leading)
        if (!contains(namesOf(order), name))
            order.push_back({name});
    std::ranges::stable_partition(order, [&](const SortField& field) { return contains(leading, field.name); });
    return order;
}

} // namespace shufflescope::remedies
