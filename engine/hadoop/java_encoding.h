#pragma once

#include <string>
#include <vector>

namespace shufflescope::hadoop {

/// An encoding as Java has it, and the places where Java's table and the one used here part.
struct JavaEncoding {
    std::string name;    ///< As Qt knows it.
    std::string charset; ///< As Java knows it.
    std::string bytes;   ///< A regular expression for a byte in hex, at which Java alone may fail.
    std::string
        characters; ///< The inside of a [set]: what Java may read where this program reads something else.
};

/// Those that can be exported. The Hadoop tests hold each against the JDK, character by character.
const std::vector<JavaEncoding>& javaEncodings();

/// The Java expression that makes the Encoding of this name or alias. Throws if it cannot be exported.
std::string encodingObject(const std::string& name);

} // namespace shufflescope::hadoop
