#pragma once

#include "engine/java/running/frame.h"

namespace shufflescope::java {

using Slot = std::uint32_t;

/// One checked operation of a program. Names and types were settled when it was made.
class Node {
public:
    static constexpr Slot computed = ~Slot{0};

    explicit Node(Slot slot = computed) : slot_(slot) {}
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    virtual ~Node() = default;

    /// Variables and constants, which are most operands, are read without a call.
    Cell run(Frame& frame) const { return slot_ != computed ? frame.slots[slot_] : compute(frame); }
    virtual Cell compute(Frame& frame) const { return frame.slots[slot_]; }

private:
    Slot slot_;
};

template <class Action>
class ActionNode final : public Node {
public:
    explicit ActionNode(Action action) : action_(std::move(action)) {}
    Cell compute(Frame& frame) const override { return action_(frame); }

private:
    Action action_;
};

/// How a statement ended. Its cell has this as `size`, beside any value that it returns.
enum class Flow : std::uint32_t { Next, Break, Continue, Return };

inline Cell ending(Flow flow, std::int64_t returned = 0) {
    return {.whole = returned, .size = static_cast<std::uint32_t>(flow)};
}
inline Flow flowOf(const Cell& ending) {
    return static_cast<Flow>(ending.size);
}

} // namespace shufflescope::java
