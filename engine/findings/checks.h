#pragma once

#include "engine/base/text.h"
#include "engine/findings/fault.h"
#include "engine/findings/inspection.h"

namespace shufflescope::findings {

/// A fault, or a sentence that says what passed. It has neither if the check does not apply to the run.
struct CheckResult {
    std::optional<Fault> fault;
    QString passed;
};

CheckResult checkSortComparator(Inspection& inspection);
CheckResult checkGroupingComparator(Inspection& inspection);
CheckResult checkLossySort(Inspection& inspection);
CheckResult checkLossyGrouping(Inspection& inspection);
CheckResult checkValuesReadTwice(Inspection& inspection);
CheckResult checkReusedObject(Inspection& inspection);
CheckResult checkIllegalPartition(Inspection& inspection);
CheckResult checkSplitGroup(Inspection& inspection);
CheckResult checkScatteredGroup(Inspection& inspection);
CheckResult checkMissingGrouping(Inspection& inspection);
CheckResult checkNumberAsText(Inspection& inspection);
CheckResult checkOrderDependent(Inspection& inspection);
CheckResult checkReducerDependent(Inspection& inspection);
CheckResult checkCombiner(Inspection& inspection);
CheckResult checkKeyChanges(Inspection& inspection);
CheckResult checkSkew(Inspection& inspection);
CheckResult checkTotalOrder(Inspection& inspection);

/// Whether the run has logic to ask, records to ask it about, and a shuffle. A map-only job has none.
bool canCheck(const Run& run);

/// A result for each check, in the same order for every run.
std::vector<CheckResult> runChecks(Inspection& inspection);

Report reportOf(const std::vector<CheckResult>& results);

/// Runs every check that the run allows, which may have failed part of the way. It proposes no fixes.
Report checkRun(const Run& run, Progress& progress);

} // namespace shufflescope::findings
