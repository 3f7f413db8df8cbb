#pragma once

#include "engine/java/syntax/syntax.h"

#include <map>

namespace shufflescope::java {

/// The conditions that are constants, with their values.
using KnownConditions = std::map<const Syntax*, bool>;

/// Fails, as javac does, where checked code could read a local variable before giving it a value.
void checkDefiniteAssignment(const Syntax& block, const KnownConditions& known);

} // namespace shufflescope::java
