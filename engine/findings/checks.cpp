#include "engine/findings/checks.h"

namespace shufflescope::findings {

std::vector<Verdict> runChecks(Inspection& inspection) {
    std::vector<Verdict> verdicts;
    // Causes come before their symptoms.
    for (const auto check : {checkSortComparator, checkGroupingComparator, checkIllegalPartition,
                             checkSplitGroup, checkScatteredGroup, checkMissingGrouping, checkNumberAsText,
                             checkOrderDependent, checkKeyChanges, checkSkew, checkTotalOrder}) {
        inspection.progress.begin(Activity::Check);
        try {
            verdicts.push_back(check(inspection));
        } catch (const Error& error) {
            if (error.place().jobKey.empty())
                throw;
            // The job's own Java threw, so this check neither passed nor found its fault.
            verdicts.emplace_back();
        }
    }
    return verdicts;
}

} // namespace shufflescope::findings
