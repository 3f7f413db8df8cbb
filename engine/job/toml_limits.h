#pragma once

#include <QString>

#include <string_view>

namespace shufflescope {

/// Refuses TOML that toml++ cannot parse safely. It recurses once for each part of a dotted key, and searches
/// all the earlier tables for each new one.
void checkTomlLimits(std::string_view text, const QString& path);

} // namespace shufflescope
