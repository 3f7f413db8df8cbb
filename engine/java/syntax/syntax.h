#pragma once

#include "engine/java/syntax/fault.h"

#include <algorithm>

namespace shufflescope::java {

/// What a piece of syntax is. The comments list its children; those in brackets can be absent.
enum class Form : std::uint8_t {
    Name,
    Operator,
    Number,
    String,
    Character,
    Type, ///< Name…, [Brackets…]
    Brackets,
    Parentheses, ///< expression
    Prefix,      ///< Operator, operand
    Postfix,     ///< operand, Operator
    Binary,      ///< left, Operator, right
    Assignment,  ///< target, Operator, value
    Conditional, ///< condition, if true, if false
    Cast,        ///< Type, operand
    Member,      ///< object, Name
    MethodCall,  ///< object, Name, List
    Call,        ///< Name, List
    Index,       ///< array, index
    New,         ///< Type, then a List of arguments, an ArrayValues or a length
    ArrayValues, ///< expression…
    List,

    Block,       ///< statement…
    Declaration, ///< List of modifiers, Type, Variable…
    Variable,    ///< Name, [Brackets], [value]
    Evaluation,  ///< expression
    If,          ///< condition, statement, [statement]
    While,       ///< condition, statement
    DoWhile,     ///< statement, condition
    For,         ///< List of statements, List of at most one condition, List of statements, statement
    ForEach,     ///< Type, Name, source, statement
    Switch,      ///< subject, Case or ArrowCase…
    Case,        ///< List of labels (empty for default), statement…
    ArrowCase,   ///< List of labels, statement
    Break,
    Continue,
    Return, ///< [expression]

    Method,      ///< List of modifiers, Type, Name, List of Parameter, Block
    Constructor, ///< Name, List of Parameter, List of the arguments of super, Block
    Parameter,   ///< Type, Name
    Heading,     ///< List of modifiers, Name, List of the Type it extends, List of the Types it implements
    Members,     ///< [Heading], then Method, Constructor or Declaration…
};

/// A node of the syntax tree. It refers to the code, which must outlive it.
struct Syntax {
    Form form = Form::List;
    Offset begin = 0;
    std::string_view text;
    std::vector<Syntax> children;
    std::size_t height = 1;

    const Syntax& operator[](std::size_t index) const { return children[index]; }
    std::size_t size() const { return children.size(); }
    Offset end() const { return begin + static_cast<Offset>(text.size()); }
};

/// From 1.
inline std::size_t lineAt(std::string_view code, Offset at) {
    return static_cast<std::size_t>(std::ranges::count(code.substr(0, at), '\n')) + 1;
}

inline bool hasModifier(const Syntax& declaration, std::string_view word) {
    return std::ranges::count(declaration[0].children, word, &Syntax::text) > 0;
}

/// Whether a Variable of a declaration has a first value.
inline bool hasInitializer(const Syntax& variable) {
    return variable.size() > 1 && variable.children.back().form != Form::Brackets;
}

/// A Block of statements, or the Members of a pasted class or method.
Syntax parseBody(std::string_view code);
/// One expression, or else what `parseBody` gives.
Syntax parseCondition(std::string_view code);

} // namespace shufflescope::java
