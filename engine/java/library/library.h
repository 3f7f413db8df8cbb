#pragma once

#include "engine/java/library/numbers.h"
#include "engine/java/running/frame.h"

namespace shufflescope::java {

inline constexpr std::size_t mostParameters = 3;

/// Takes arguments of its entry's types, none of them null.
using LibraryFunction = Cell (*)(Frame& frame, const Cell* arguments);

/// One overload of a method. The first that fits a call is taken, so narrower types come first.
struct LibraryEntry {
    std::string_view owner; ///< The class. For a static method, with a dot after it.
    std::string_view name;
    JavaType result;
    std::array<JavaType, mostParameters> parameters; ///< The object is the first. Void after the last.
    LibraryFunction function = nullptr;
};

std::span<const LibraryEntry> stringLibrary();
std::span<const LibraryEntry> numberLibrary();

/// Such as Integer.MAX_VALUE.
Literal libraryConstant(std::string_view owner, const Syntax& name);

struct FormatArgument {
    Cell value;
    JavaType type;
};

/// String.format.
Cell formatString(Frame& frame, std::string_view format, std::span<const FormatArgument> arguments);

} // namespace shufflescope::java
