#include "engine/findings/findings.h"

#include "engine/findings/fix_trial.h"

#include <algorithm>

namespace shufflescope {

Report checkJob(const Trace& trace, Progress& progress) {
    Report report;
    if (!trace.records || trace.records->failure || trace.records->size == 0)
        return report;
    findings::Inspection inspection(trace, progress);
    const std::vector<findings::Verdict> verdicts = findings::runChecks(inspection);
    for (std::size_t check = 0; check < verdicts.size(); ++check) {
        if (const std::optional<Finding>& finding = verdicts[check].finding)
            report.findings.emplace_back(*finding).fix = findings::chooseFix(inspection, verdicts, check);
        else if (!verdicts[check].passed.isEmpty())
            report.passed.push_back(verdicts[check].passed);
    }
    std::ranges::stable_sort(report.findings, std::greater(), &Finding::severity);
    return report;
}

} // namespace shufflescope
