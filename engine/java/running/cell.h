#pragma once

#include <cstdint>
#include <string_view>

namespace shufflescope::java {

class Pattern;

/// Any Java value, in two registers. The checker knows which member holds it. All zeros is 0, false and null.
struct Cell {
    enum Flag : std::uint32_t {
        Present = 1,    ///< Not null. Primitives need not have it.
        OnHeap = 2,     ///< The collector moves it.
        Growable = 4,   ///< A string that starts a buffer with room to append in.
        Array = 8,      ///< Also a StringBuilder, which is an array of one string.
        Compiled = 16,  ///< A constant regular expression.
        Unassigned = 32 ///< A local without a value yet. Only the recording form says so.
    };

    union {
        std::int64_t whole = 0; ///< Every integer type and boolean, widened; or which row a key or value is.
        double real;
        const char* chars; ///< UTF-8, in which half a surrogate pair may stand alone.
        Cell* items;
        const Pattern* pattern;
    };
    std::uint32_t size = 0;
    std::uint32_t flags = 0;

    static Cell ofWhole(std::int64_t number) { return {.whole = number, .flags = Present}; }
    static Cell ofBool(bool truth) { return ofWhole(truth ? 1 : 0); }
    static Cell ofReal(double number) { return {.real = number, .flags = Present}; }
    /// For text that outlives the machine.
    static Cell ofText(std::string_view text) {
        return {.chars = text.data(), .size = static_cast<std::uint32_t>(text.size()), .flags = Present};
    }

    bool has(Flag flag) const { return (flags & flag) != 0; }
    bool isNull() const { return !has(Present); }
    std::string_view text() const { return {chars, size}; }
    /// A string that shares `piece` of this one's bytes.
    Cell sharing(std::string_view piece) const {
        Cell part = ofText(piece);
        part.flags |= flags & OnHeap;
        return part;
    }
};

} // namespace shufflescope::java
