#pragma once

#include <map>
#include <string>

namespace shufflescope::hadoop {

using Blanks = std::map<std::string, std::string>;

/// A file of resources/hadoop/ with each {{name}} filled in, in one pass, so that no value is read as a
/// template. A blank on a line of its own indents its value's lines, and vanishes if that is empty. The lines
/// between
/// {{#name}} and {{/name}} stay only if the value is not empty, and those after {{^name}} only if it is.
std::string fillTemplate(const std::string& name, const Blanks& blanks = {});

} // namespace shufflescope::hadoop
