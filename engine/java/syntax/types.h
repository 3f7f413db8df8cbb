#pragma once

#include "engine/java/syntax/syntax.h"

namespace shufflescope::java {

/// The numbers are in the order in which they widen.
enum class Base : std::uint8_t {
    Void,
    Null,
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Double,
    String,
    Builder,
    Key,
    Value,
    Values,
    Iterator,
    Context,
    NullWritable,
    Regex, ///< A String that the library takes as a regular expression.
};

/// int, Integer, IntWritable and int[] share a Base. So do String, Text and String[].
enum class Shape : std::uint8_t { Plain, Boxed, Writable, Array };

struct JavaType {
    Base base = Base::Void;
    Shape shape = Shape::Plain;

    constexpr JavaType() = default;
    constexpr JavaType(Base itsBase, Shape itsShape = Shape::Plain) : base(itsBase), shape(itsShape) {}
    bool operator==(const JavaType&) const = default;

    /// Whatever its wrapper.
    bool holds(Base wanted) const { return base == wanted && !isArray(); }
    bool isArray() const { return shape == Shape::Array; }
    bool isNumber() const { return base >= Base::Byte && base <= Base::Double && !isArray(); }
    bool isWhole() const { return isNumber() && base != Base::Double; }
    bool isScalar() const { return isNumber() || holds(Base::Boolean); }
    bool isPrimitive() const { return isScalar() && shape == Shape::Plain; }
    bool isRecord() const { return base == Base::Key || base == Base::Value; }
    bool isNullable() const { return !isPrimitive() && base != Base::Void; }
};

std::string_view nameOf(Base base);
std::string nameOf(JavaType type);
/// A date is a long of milliseconds.
Base baseOf(Type type);
bool widens(Base from, Base to);
/// The type in which an operator works on these two.
Base promoted(Base a, Base b = Base::Int);

/// Empty for a name that is not one of the subset's types.
std::optional<JavaType> typeNamed(std::string_view name);
/// Refuses the well-known classes that are outside the subset, and lets other names pass.
void refuseForeignClass(std::string_view name, Offset at);
/// The last part of a Type's dotted name.
const Syntax& simpleName(const Syntax& type);
/// The simple names between a Type's angle brackets.
std::vector<std::string_view> typeArguments(const Syntax& type);
/// Whether any key or value fits the type of this name, as it fits Object.
bool isGeneralType(std::string_view name);
/// Empty for `var` and for the user's own classes, which take the type of their value.
std::optional<JavaType> declaredType(const Syntax& type, bool bracketsAfterName = false);

} // namespace shufflescope::java
