#include "engine/base/text.h"
#include "engine/job/edits.h"
#include "engine/remedies/proposals.h"

#include <algorithm>

namespace shufflescope::remedies {
namespace {

/// A combiner that does to each value field what the reducer's form does, if that can be done in pieces.
std::optional<JobChange> combiningAsReduced(const Job& job) {
    if (job.reduce.isJava() || job.map.value.empty())
        return std::nullopt;
    const std::vector<ReduceColumn> reduced = reduceColumns(job);
    std::vector<ReduceColumn> columns;
    Names words;
    for (const std::string& name : job.map.value) {
        const auto column = std::ranges::find(reduced, name, &ReduceColumn::field);
        if (column == reduced.end() ||
            (column->aggregate != Aggregate::Sum && column->aggregate != Aggregate::Min &&
             column->aggregate != Aggregate::Max))
            return std::nullopt;
        columns.push_back(*column);
        words.push_back(column->toString());
    }
    JobChange change{fill(Tr::tr("Combine with %1"), findings::namesText(words)), job};
    change.job.combine.rule = CombineByColumns{columns};
    return change;
}

} // namespace

Proposals propose(const Subject& subject, const findings::CombinerChangesResult&) {
    Proposals remedies;
    if (std::optional<JobChange> change = combiningAsReduced(subject.trace.job))
        remedies.push_back(std::move(*change));
    remedies.push_back({Tr::tr("Remove the combiner"), withoutCombiner(subject.trace.job)});
    return remedies;
}

} // namespace shufflescope::remedies
