#pragma once

#include "engine/base/progress.h"
#include "engine/input/parsing/splitter.h"

namespace shufflescope {

/// Whether the row is a line such as `-----+---`.
bool isRule(const Names& row);

/// Ends the rows of `layout` before a total, a rule or a closing remark such as `(3 rows)`.
void findFooter(std::string_view text, const Splitter& splitter, FileLayout& layout, Progress& progress);

} // namespace shufflescope
