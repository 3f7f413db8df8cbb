#pragma once

#include "engine/java/compiling/notes.h"
#include "engine/java/review.h"

namespace shufflescope::java {

using Nodes = std::vector<const Syntax*>;

/// A piece of syntax and all that is in it, in the order of the text.
Nodes nodesIn(const Syntax& syntax);
const Syntax& withoutParentheses(const Syntax& syntax);
bool isCallOf(const Syntax& syntax, std::initializer_list<std::string_view> methods);
bool isBinary(const Syntax& syntax, std::initializer_list<std::string_view> symbols);
Edit replacing(const Syntax& syntax, std::string text);
/// Integer.compare or its kin, called on two numbers of this type.
std::string comparing(Base type, std::string_view first, std::string_view second);

/// A checked hook, with the links that its trees lack.
class Outline {
public:
    explicit Outline(const HookCode& code);

    const CheckedHook& checked() const { return checked_; }
    /// The Block of the body's statements, even if a method or a class stands around it.
    const Syntax& body() const;

    const Note& noteOn(const Syntax& syntax) const;
    /// It must not be the root of a tree.
    const Syntax& parentOf(const Syntax& syntax) const { return *parents_.at(&syntax); }
    /// Which of CheckedHook::trees holds it.
    std::size_t treeOf(const Syntax& syntax) const;
    /// Where a statement ends, with its semicolon.
    std::size_t endOf(const Syntax& statement) const;
    /// The names that stand for a variable, given the name in its declaration.
    const Nodes& usesOf(const Syntax& declared) const;
    /// What an expression comes to, past parentheses and variables that are set only once.
    const Syntax& resolved(const Syntax& syntax) const;

    bool isLoopOverValues(const Syntax& syntax) const;
    /// Whether it is or holds anything that fetches a value.
    bool fetches(const Syntax& syntax) const;
    /// The name of the field that it reads as it stands, or else empty.
    std::string fieldOf(const Syntax& syntax) const;

private:
    CheckedHook checked_;
    std::map<const Syntax*, const Syntax*> parents_;
    std::map<const Syntax*, Nodes> uses_;
};

} // namespace shufflescope::java
