#pragma once

#include "engine/java/java.h"

/// Prints checked hooks as real Java, for the Hadoop export. docs/java.md describes what the code expects
/// around it.
namespace shufflescope::java {

/// Safe, distinct ASCII Java identifiers for fields, in order: air_temp gives airTemp, and a keyword, an empty
/// name or one that is not ASCII is mended.
std::vector<std::string> identifiers(const std::vector<std::string>& fieldNames);

/// A Java string literal, in ASCII.
std::string literal(std::string_view utf8);

/// Lines of Java, not indented at the top level, each ending in a line feed.
struct Printed {
    std::string body;    ///< The statements of the hook's method.
    std::string members; ///< Declarations for the class that holds the method.
    std::string cleanup; ///< The statements of a reducer's cleanup method.
    int release = 8;     ///< The lowest `javac --release` that accepts them.
};

/// Throws what compile() throws, or an Error that names a construct with no faithful form in Java.
Printed print(Hook hook, const Code& code, const Signature& signature);

} // namespace shufflescope::java
