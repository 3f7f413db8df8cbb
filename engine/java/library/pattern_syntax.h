#pragma once

#include "engine/java/syntax/fault.h"

namespace shufflescope::java {

/// A regular expression of Java's in RE2's spelling, and the texts on which the two agree.
struct Re2Pattern {
    std::string text;
    bool needsAscii = false; ///< Java's \b knows all letters and its (?i) only ASCII. RE2 has it the other way.
    bool hasDollar = false;  ///< Java's $ also matches before a final line break.
};

/// Takes only the syntax that is known to mean the same to both, and fails on any other.
Re2Pattern translatePattern(std::string_view source);

[[noreturn]] void failOnPattern(std::string_view source, const QString& why);

} // namespace shufflescope::java
