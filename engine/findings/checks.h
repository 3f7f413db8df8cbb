#pragma once

#include "engine/base/text.h"
#include "engine/findings/inspection.h"

namespace shufflescope::findings {

/// What one check found. It is empty if the check does not apply to the job.
struct Verdict {
    std::optional<Finding> finding;
    std::vector<JobChange> remedies; ///< Untried candidates for the finding's fix, the best first.
    QString passed;
};

Verdict checkSortComparator(Inspection& inspection);
Verdict checkGroupingComparator(Inspection& inspection);
Verdict checkIllegalPartition(Inspection& inspection);
Verdict checkSplitGroup(Inspection& inspection);
Verdict checkScatteredGroup(Inspection& inspection);
Verdict checkMissingGrouping(Inspection& inspection);
Verdict checkNumberAsText(Inspection& inspection);
Verdict checkOrderDependent(Inspection& inspection);
Verdict checkKeyChanges(Inspection& inspection);
Verdict checkSkew(Inspection& inspection);
Verdict checkTotalOrder(Inspection& inspection);

/// A verdict for each check, in the same order for every trace.
std::vector<Verdict> runChecks(Inspection& inspection);

} // namespace shufflescope::findings
