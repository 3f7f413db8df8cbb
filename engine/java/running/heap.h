#pragma once

#include "engine/java/running/cell.h"

#include <memory>
#include <span>
#include <vector>

namespace shufflescope::java {

/// The arena of one machine's strings and arrays. Nothing is freed singly: `collect` copies out what is in use.
class Heap {
public:
    Cell copy(std::string_view text);
    /// `head` then `tail`, with room for more.
    Cell join(std::string_view head, std::string_view tail);
    /// Appends without moving `text`, if nothing else has taken the room after it.
    static bool extend(Cell& text, std::string_view tail);
    Cell array(std::size_t length);

    bool wantsCollection() const { return used_ > collectAt_; }
    /// Only between statements, when every value in use is among the roots.
    void collect(std::span<Cell> roots);
    std::size_t used() const { return used_; }

    /// Fails if a string cannot be this long.
    static void requireStringSize(std::size_t bytes);

private:
    class Mover;
    static constexpr std::size_t chunkCells = 4096;
    static constexpr std::size_t firstCollection = 48 << 10; ///< Within one chunk, so short calls reuse it.

    Cell* allocate(std::size_t bytes);

    std::vector<std::vector<Cell>> chunks_;
    std::span<Cell> free_;
    std::size_t used_ = 0;
    std::size_t collectAt_ = firstCollection;
};

} // namespace shufflescope::java
