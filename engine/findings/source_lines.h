#pragma once

#include "engine/findings/fault.h"
#include "engine/findings/inspection.h"
#include "engine/run/code_probe.h"

namespace shufflescope::findings {

/// The comparator's loss that changes its answer for one of these pairs, if there is one.
std::optional<PossibleLoss> lossBehind(const Inspection& inspection, Comparator comparator,
                                       std::span<const KeyPair> pairs);

/// The line to look at first. Nothing if the stages that the fault is about are forms.
std::optional<SourceLine> sourceOf(const Inspection& inspection, const Fault& fault);

} // namespace shufflescope::findings
