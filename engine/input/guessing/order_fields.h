#pragma once

#include "engine/input/guessing/guess_types.h"

namespace shufflescope {

/// Adds an order field for each text field that holds mostly numbers, times or dates, so that 9 kg can sort
/// before 10 kg, and a stray word does not turn the order of all the others into that of text. `facts` has an
/// entry for each field.
void addOrderFields(const Source& source, const ReadPlan& plan, const std::vector<ColumnFacts>& facts,
                    InputSpec& input);

} // namespace shufflescope
