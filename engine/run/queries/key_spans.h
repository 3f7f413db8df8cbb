#pragma once

#include "engine/run/run.h"

#include <map>

namespace shufflescope {

/// The most bytes of a text that a chip shows.
inline constexpr std::size_t longestChipText = 160;

/// Where in a line a field of the key was read from.
struct KeySpan {
    Range bytes;
    bool natural; ///< It is the key's first field.
};

/// Each row's spans, in order.
using KeySpans = std::map<std::size_t, std::vector<KeySpan>>;

/// For those of the rows that exist. It may parse them again.
KeySpans keySpansOf(const Run& run, Range rows);

} // namespace shufflescope
