#pragma once

#include "engine/remedies/proposals.h"
#include "engine/trace/job_probe.h"

/// Changes that rewrite a line or two of a job's Java, and keep the rest of it, comments included.
namespace shufflescope::remedies {

/// Adds the job with this body for a hook, if there is one.
void offerBody(Proposals& proposals, const Job& job, java::Hook hook, const QString& description,
               const std::optional<std::string>& body);

/// Comparators that lose nothing on one line, if that is given, and then on any.
Proposals exactComparisons(const Job& job, java::Hook hook, std::size_t line = 0);

/// The job's code with these statements in place of its one return, if it has only one and they compile there.
std::optional<std::string> withReturnReplaced(const Job& job, java::Hook hook, const std::string& statements);

/// The sort comparator, going on to these key fields where its last return gives 0.
std::optional<std::string> withTieBreak(const Job& job, const Names& fields, bool descending);

} // namespace shufflescope::remedies
