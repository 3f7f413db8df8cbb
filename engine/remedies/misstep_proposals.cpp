#include "engine/base/text.h"
#include "engine/job/edits.h"
#include "engine/remedies/line_edits.h"
#include "engine/run/outputs/same_output.h"
#include "engine/trace/job_run.h"

namespace shufflescope::remedies {

Proposals propose(const Subject& subject, const findings::ValuesReadTwice&) {
    const Job& job = subject.trace.job;
    Proposals remedies;
    offerBody(remedies, job, java::Hook::Reducer, Tr::tr("Do the work of both loops in one"),
              java::withLoopsJoined(hookCodeOf(job, java::Hook::Reducer)));
    return remedies;
}

Proposals propose(const Subject& subject, const findings::ReusedObject&) {
    const std::optional<java::Code> code =
        java::withFieldsCopied(hookCodeOf(subject.trace.job, java::Hook::Reducer));
    if (!code)
        return {};
    JobChange change{Tr::tr("Copy the fields that are needed"), subject.trace.job};
    change.job.reduce.rule = ReduceByJava{code->body, code->state, code->cleanup};
    // A plain variable holds neither a date nor a missing value, so the copies may not write what the object
    // did.
    Progress& progress = subject.inspection.progress;
    const Trace copied = runJob(withoutCombiner(change.job), progress, subject.trace);
    if (copied.failure ||
        compareAllowingRounding(viewOf(copied),
                                subject.inspection.logic.probe().rerunWithFreshObjects(progress), progress))
        return {};
    return {change};
}

} // namespace shufflescope::remedies
