#include "engine/teach/judge.h"

#include "engine/base/text.h"
#include "engine/findings/findings.h"
#include "engine/output/export.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// The lines of each reducer. Their separator is no part of an exercise.
std::vector<std::vector<Names>> linesByReducer(const Trace& trace) {
    std::vector<std::vector<Names>> parts(trace.partitions->reducers());
    OutputLines lines;
    for (std::size_t reducer = 0; reducer < parts.size(); ++reducer) {
        trace.reduction->fetch(trace.reduction->partLines(PartitionId(reducer)), Detail::Full, lines);
        for (std::size_t i = 0; i < lines.size(); ++i)
            std::ranges::transform(lines.line(i), std::back_inserter(parts[reducer].emplace_back()), toString);
    }
    return parts;
}

std::vector<Names> flattened(const std::vector<std::vector<Names>>& parts) {
    std::vector<Names> lines;
    for (const std::vector<Names>& part : parts)
        lines.insert(lines.end(), part.begin(), part.end());
    return lines;
}

/// Lines that start alike keep their order. Which reducer writes them is the student's choice.
std::vector<Names> byFirstColumn(std::vector<Names> lines) {
    std::ranges::stable_sort(lines, {},
                             [](const Names& line) { return line.empty() ? std::string() : line.front(); });
    return lines;
}

} // namespace

Judgement judge(const Exercise& exercise, const Trace& attempt, Progress& progress) {
    if (attempt.failure)
        return {false, Tr::tr("The job fails.")};
    const Trace solution = runJob(exercise.solution, progress);
    solution.throwIfFailed();
    if (attempt.job.source != solution.job.source)
        return {false, Tr::tr("The data must stay as it was.")};
    if (attempt.partitions->reducers() != solution.partitions->reducers())
        return {false, counted(solution.partitions->reducers(), Tr::tr("The job must have 1 reducer."),
                               Tr::tr("The job must have %1 reducers."))};
    std::vector<Names> written = flattened(linesByReducer(attempt));
    std::vector<Names> wanted = flattened(linesByReducer(solution));
    if (written.size() != wanted.size())
        return {false, fill(Tr::tr("The job writes %1, and should write %2."),
                            counted(written.size(), Tr::tr("1 line"), Tr::tr("%1 lines")), wanted.size())};
    // With one reducer or with ranges, the order of the whole output is the point.
    if (solution.partitions->reducers() > 1 &&
        exercise.solution.partition.form().method != PartitionMethod::Range) {
        written = byFirstColumn(written);
        wanted = byFirstColumn(wanted);
    }
    if (const auto differing = std::ranges::mismatch(written, wanted).in1; differing != written.end())
        return {false,
                fill(Tr::tr("The line \"%1\" is wrong or out of place."), excerpt(join(*differing, " ")))};
    const Report allowed = checkJob(solution, progress);
    for (const Finding& finding : checkJob(attempt, progress).findings)
        if ((finding.severity != Severity::Note || finding.id == "skew") &&
            std::ranges::count(allowed.findings, finding.id, &Finding::id) == 0)
            return {false, fill(Tr::tr("The output is right, but a finding remains: %1"), finding.title)};
    return {true, Tr::tr("Solved: the output is right, and not just by luck.")};
}

} // namespace shufflescope
