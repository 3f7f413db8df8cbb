#include "engine/findings/checks.h"

#include "engine/findings/source_lines.h"

#include <algorithm>

namespace shufflescope::findings {

bool canCheck(const Run& run) {
    return run.logic() && run.stage(Stage::Map).done() && run.records().size > 0 && run.reducers() > 0;
}

std::vector<CheckResult> runChecks(Inspection& inspection) {
    std::vector<CheckResult> results;
    // Causes come before their symptoms.
    for (const auto check :
         {checkSortComparator, checkGroupingComparator, checkLossySort, checkLossyGrouping,
          checkValuesReadTwice, checkReusedObject, checkIllegalPartition, checkSplitGroup, checkScatteredGroup,
          checkMissingGrouping, checkNumberAsText, checkOrderDependent, checkReducerDependent, checkCombiner,
          checkKeyChanges, checkSkew, checkTotalOrder}) {
        inspection.progress.begin(Activity::Check);
        try {
            CheckResult result = check(inspection);
            if (result.fault)
                result.fault->finding.source = sourceOf(inspection, *result.fault);
            results.push_back(std::move(result));
        } catch (const Error& error) {
            if (error.place().jobKey.empty())
                throw;
            // The job's own code threw, so this check neither passed nor found its fault.
            results.emplace_back();
        }
    }
    return results;
}

Report reportOf(const std::vector<CheckResult>& results) {
    Report report;
    for (const CheckResult& result : results) {
        if (result.fault)
            report.findings.push_back(result.fault->finding);
        else if (!result.passed.isEmpty())
            report.passed.push_back(result.passed);
    }
    std::ranges::stable_sort(report.findings, std::greater(), &Finding::severity);
    return report;
}

Report checkRun(const Run& run, Progress& progress) {
    if (!canCheck(run))
        return {};
    Inspection inspection(run, progress);
    return reportOf(runChecks(inspection));
}

} // namespace shufflescope::findings
