#pragma once

#include "engine/data/value.h"
#include "engine/java/running/cell.h"
#include "engine/java/syntax/types.h"

// Values as a debugger shows them, cut short where they are long.
namespace shufflescope::java {

inline constexpr std::size_t mostItemsShown = 8;

bool canShow(JavaType type);
QString shownValue(const Value& value);
/// For a type that canShow, or an array.
QString shown(const Cell& cell, JavaType type);

} // namespace shufflescope::java
