#include "engine/teach/judge.h"

#include "engine/base/text.h"
#include "engine/remedies/check_job.h"
#include "engine/run/outputs/same_output.h"

#include <algorithm>

namespace shufflescope {

Judgement judge(const Exercise& exercise, const Trace& attempt, Progress& progress) {
    if (attempt.failure)
        return {false, Tr::tr("The job fails.")};
    const Trace solution = runJob(exercise.solution, progress);
    solution.throwIfFailed();
    if (attempt.job.source != solution.job.source)
        return {false, Tr::tr("The data must stay as it was.")};
    if (attempt.job.partition.reducers != solution.job.partition.reducers)
        return {false, counted(solution.job.partition.reducers, Tr::tr("The job must have 1 reducer."),
                               Tr::tr("The job must have %1 reducers."))};
    const Reduction& written = *attempt.reduction;
    const Reduction& wanted = *solution.reduction;
    if (written.lineCount() != wanted.lineCount())
        return {false,
                fill(Tr::tr("The job writes %1, and should write %2."),
                     counted(written.lineCount(), Tr::tr("1 line"), Tr::tr("%1 lines")), wanted.lineCount())};
    // With one reducer or with ranges, the order of the whole output is the point. Otherwise the student may
    // choose which reducer writes a line.
    const bool totalOrder = solution.job.partition.reducers == 1 ||
                            exercise.solution.partition.form().method == PartitionMethod::Range;
    if (const auto wrong =
            firstWrongLine(written, wanted, totalOrder ? LineOrder::Exact : LineOrder::WithinFirstCell))
        return {false, fill(Tr::tr("The line \"%1\" is wrong or out of place."), excerpt(join(*wrong, " ")))};
    const Report allowed = checkJob(solution, progress);
    for (const Finding& finding : checkJobStrictly(attempt, progress).findings)
        if ((finding.severity != Severity::Note || finding.id == "skew") &&
            std::ranges::count(allowed.findings, finding.id, &Finding::id) == 0)
            return {false, fill(Tr::tr("The output is right, but a finding remains: %1"), finding.title)};
    return {true, Tr::tr("Solved: the output is right, and not just by luck.")};
}

} // namespace shufflescope
