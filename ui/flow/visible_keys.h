#pragma once

#include "ui/flow/flow_layout.h"

namespace shufflescope {

/// Whether the run, or `known`, says where the keys are in every line in view.
bool hasKeySpans(const ShownRun& run, const FlowLayout& layout, const KeySpans& known);

/// For the lines in view and a few screens around them. It may parse them, so painting never calls it.
KeySpans keySpansAround(const Run& run, const FlowLayout& layout);

} // namespace shufflescope
