#pragma once

#include "engine/findings/fault.h"
#include "engine/remedies/job_change.h"
#include "engine/remedies/subject.h"

/// For each kind of fault, changes that may mend it, the best first. They are guesses until they are tried.
namespace shufflescope::remedies {

using Proposals = std::vector<JobChange>;

Proposals propose(const Subject& subject, const findings::InconsistentSort& fault);
Proposals propose(const Subject& subject, const findings::InconsistentGrouping& fault);
Proposals propose(const Subject& subject, const findings::LossyComparison& fault);
Proposals propose(const Subject& subject, const findings::ValuesReadTwice& fault);
Proposals propose(const Subject& subject, const findings::ReusedObject& fault);
Proposals propose(const Subject& subject, const findings::IllegalPartition& fault);
Proposals propose(const Subject& subject, const findings::SplitGroup& fault);
Proposals propose(const Subject& subject, const findings::ScatteredGroup& fault);
Proposals propose(const Subject& subject, const findings::MissingGrouping& fault);
Proposals propose(const Subject& subject, const findings::NumberAsText& fault);
Proposals propose(const Subject& subject, const findings::OrderDependent& fault);
Proposals propose(const Subject& subject, const findings::ReducerDependent& fault);
Proposals propose(const Subject& subject, const findings::CombinerChangesResult& fault);
Proposals propose(const Subject& subject, const findings::Skew& fault);
Proposals propose(const Subject& subject, const findings::NoTotalOrder& fault);

/// Only the author knows whether the first key or the last was meant.
inline Proposals propose(const Subject&, const findings::KeyChanges&) {
    return {};
}

} // namespace shufflescope::remedies
