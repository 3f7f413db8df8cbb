#include "engine/remedies/check_job.h"

#include "engine/remedies/fix_trial.h"
#include "engine/trace/job_probe.h"
#include "engine/trace/job_run.h"

namespace shufflescope {
namespace {

using findings::Fault;

Remedy remedyOf(remedies::JobChange change) {
    return {change.description, std::make_shared<const Job>(std::move(change.job))};
}

bool subtractsOn(const Job& job, std::size_t line) {
    return std::ranges::any_of(java::possibleLosses(hookCodeOf(job, java::Hook::Sort)),
                               [&](const java::Loss& loss) {
                                   return loss.line == line && loss.expression.find('-') != std::string::npos;
                               });
}

/// A sentence on a well-known cause of the fault, if the text of the job's code shows one.
QString causeInCode(const Job& job, const Fault& fault) {
    if (std::holds_alternative<findings::InconsistentSort>(fault.kind) &&
        subtractsOn(job, fault.finding.source.value().lineInSetting))
        return Tr::tr("It subtracts, and a difference that does not fit in an int wraps "
                      "round to the other sign, or loses its fraction.");
    const auto* illegal = std::get_if<findings::IllegalPartition>(&fault.kind);
    if (!illegal || illegal->returned.value_or(0) >= 0)
        return {};
    const std::string& code = job.partition.java().code;
    if (code.find("Math.abs") != std::string::npos)
        return Tr::tr("Math.abs leaves Integer.MIN_VALUE negative.");
    if (code.empty() || code.find('%') != std::string::npos)
        return Tr::tr("In Java, the remainder of a negative number is negative.");
    return {};
}

std::optional<Remedy> demonstrationOf(const Job& job, const Fault& fault) {
    if (fault.shownByReducers)
        return remedyOf(remedies::withReducers(job, *fault.shownByReducers));
    if (fault.shownByBatching)
        return remedyOf(remedies::withBatching(job, *fault.shownByBatching));
    if (fault.shownByTies)
        return remedyOf(remedies::withTies(job, *fault.shownByTies));
    return std::nullopt;
}

void markIntended(Finding& finding) {
    finding.severity = Severity::Note;
    finding.title = fill(Tr::tr("Intended: %1"), finding.title);
}

remedies::Proposals proposalsFor(const remedies::Subject& subject, const Fault& fault) {
    try {
        return std::visit([&](const auto& kind) { return remedies::propose(subject, kind); }, fault.kind);
    } catch (const Error& error) {
        if (error.place().jobKey.empty())
            throw;
        return {}; // The job's own code threw. The finding stands without a fix.
    }
}

} // namespace

Report checkJob(const Trace& trace, Progress& progress) {
    const Run run = viewOf(trace);
    if (!findings::canCheck(run))
        return {};
    findings::Inspection inspection(run, progress);
    std::vector<findings::CheckResult> results = findings::runChecks(inspection);
    const remedies::Subject subject{trace, inspection};
    for (std::size_t check = 0; check < results.size(); ++check) {
        std::optional<Fault>& fault = results[check].fault;
        if (!fault)
            continue;
        Finding& finding = fault->finding;
        if (const QString cause = causeInCode(trace.job, *fault); !cause.isEmpty())
            finding.message += u' ' + cause;
        finding.demonstration = demonstrationOf(trace.job, *fault);
        if (contains(trace.job.allowedFindings, finding.id))
            continue;
        if (auto fix = remedies::chooseFix(subject, results, check, proposalsFor(subject, *fault)))
            finding.fix = remedyOf(std::move(*fix));
    }
    // Only now, since fixes are weighed against all the faults that the job has.
    for (findings::CheckResult& result : results)
        if (result.fault && contains(trace.job.allowedFindings, result.fault->finding.id))
            markIntended(result.fault->finding);
    return findings::reportOf(results);
}

Report checkJobStrictly(Trace trace, Progress& progress) {
    trace.job.allowedFindings.clear();
    return checkJob(trace, progress);
}

} // namespace shufflescope
