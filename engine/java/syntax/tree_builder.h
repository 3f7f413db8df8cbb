#pragma once

#include "engine/java/syntax/syntax.h"

namespace shufflescope::java {

/// The stack on which the grammar puts the syntax tree together. It keeps the tree within the nesting limit,
/// so whatever walks the tree may recurse.
class TreeBuilder {
public:
    explicit TreeBuilder(std::string_view code) : code_(code) {}

    Offset offsetOf(const char* position) const { return static_cast<Offset>(position - code_.data()); }
    std::size_t size() const { return stack_.size(); }
    Offset beginOf(std::size_t entry) const { return stack_[entry].begin; }
    void dropFrom(std::size_t first) { stack_.resize(first); }
    Syntax take() { return std::move(stack_.back()); }

    /// Makes the entries from `first` on into the children of a new one.
    void gather(Form form, std::size_t first, Offset begin, Offset end);
    /// Makes the operands and operators from `first` on into one tree, by Java's precedence.
    void gatherOperation(std::size_t first);

    void enter(Offset at);
    void leave() { --depth_; }

private:
    std::string_view code_;
    std::vector<Syntax> stack_;
    std::size_t depth_ = 0;
};

} // namespace shufflescope::java
