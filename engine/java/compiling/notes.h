#pragma once

#include "engine/java/running/program.h"
#include "engine/java/syntax/types.h"

#include <set>

namespace shufflescope::java {

struct LibraryEntry;

/// What the compiler took a name, a member or a call to be.
enum class Meaning : std::uint8_t {
    AsWritten,
    Field,
    Output, ///< emit or write.
    Library,
    Format,
    ToText,
    Unboxing,
    Equality,
    RecordOrder, ///< compareTo or equals, on whole keys or values.
    Fetch,       ///< The iterator's next().
};

/// What the compiler found out about an expression, or about the name in a declaration.
struct Note {
    JavaType type;
    std::optional<Cell> constant;
    std::optional<std::size_t> field; ///< Into Frame::fields, if it is a field as it stands.
    Meaning meaning = Meaning::AsWritten;
    const LibraryEntry* entry = nullptr;
    bool onClass = false;             ///< A static call.
    const Syntax* declared = nullptr; ///< For a variable: the name in its declaration.
    std::string_view parameter;       ///< For a variable: which of the hook's own parameters it is.
    bool changes = false;             ///< For the name in a declaration: whether anything assigns to it.
};

/// A hook's syntax with the compiler's notes on it. The notes point into the trees, so it stays where it is.
struct CheckedHook {
    CheckedHook(Hook hook, const Code& code, const Signature& signature);
    CheckedHook(const CheckedHook&) = delete;
    CheckedHook& operator=(const CheckedHook&) = delete;

    ProgramPtr program;
    std::array<Syntax, 3> trees; ///< The state, the body and the cleanup.
    std::map<const Syntax*, Note> notes;
    std::set<std::string_view> declaredNames;
    const Syntax* pastedMethod = nullptr;
    bool changesElements = false; ///< Whether anything assigns to an element of a String[].
};

} // namespace shufflescope::java
