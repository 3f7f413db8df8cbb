#pragma once

#include "engine/java/running/node.h"

#include <deque>
#include <map>

namespace shufflescope::java {

/// One piece of a hook's code, compiled twice so that recording its path costs nothing when it is off.
struct Routine {
    std::string jobKey;
    std::string source;
    const Node* plain = nullptr;
    const Node* recording = nullptr;

    Error errorOf(const Fault& fault) const;
};

inline constexpr Slot numPartitionsSlot = 0;

class Program {
public:
    Signature signature;
    Usage usage;
    Routine body;
    Routine state;
    Routine cleanup;

    std::vector<Cell> slots; ///< What a machine's slots start as.
    Slot firstLocal = 0;     ///< Slots before this live between calls.

    std::vector<std::unique_ptr<const Node>> nodes;
    std::deque<std::string> texts;
    std::map<std::string, std::shared_ptr<const Pattern>, std::less<>> patterns;
};

} // namespace shufflescope::java
