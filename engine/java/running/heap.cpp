#include "engine/java/running/heap.h"

#include "engine/java/syntax/budget.h"
#include "engine/java/syntax/fault.h"

#include <algorithm>
#include <map>

namespace shufflescope::java {
namespace {

[[noreturn]] void failOnMemory() {
    throwJava("OutOfMemoryError", fill(Tr::tr("the code holds more than %1 MB of memory. Does something grow "
                                              "without end?"),
                                       budget::liveBytes >> 20));
}

/// The cell before a growable string: `whole` is its capacity, and `size` how much of that is taken.
Cell& headerOf(const Cell& text) {
    return text.items[-1];
}

char* bytesOf(Cell* cells) {
    return reinterpret_cast<char*>(cells);
}

} // namespace

/// Copies values to a new heap, and keeps what was shared shared.
class Heap::Mover {
public:
    explicit Mover(Heap& to) : to_(to) {}

    void move(Cell& cell) {
        if (cell.has(Cell::OnHeap))
            cell = cell.has(Cell::Array) ? movedArray(cell) : movedString(cell);
        if (to_.used_ > budget::liveBytes)
            failOnMemory();
    }

private:
    Cell movedArray(const Cell& array) {
        const auto [entry, isNew] = moved_.try_emplace({array.items, array.size});
        if (isNew) {
            entry->second = to_.array(array.size);
            for (std::size_t i = 0; i < array.size; ++i)
                move(entry->second.items[i] = array.items[i]);
        }
        return entry->second;
    }

    Cell movedString(const Cell& text) {
        constexpr std::size_t worthSharing = 128;
        if (text.size < worthSharing)
            return to_.copy(text.text());
        const auto [entry, isNew] = moved_.try_emplace({text.chars, text.size});
        if (isNew)
            entry->second = text.has(Cell::Growable) ? to_.join(text.text(), {}) : to_.copy(text.text());
        return entry->second;
    }

    Heap& to_;
    std::map<std::pair<const void*, std::uint32_t>, Cell> moved_;
};

void Heap::requireStringSize(std::size_t bytes) {
    if (bytes > budget::stringBytes)
        throwJava("OutOfMemoryError",
                  fill(Tr::tr("a string needs more than %1 MB of memory. Does it grow without "
                              "end?"),
                       (budget::stringBytes + 1) >> 20));
}

Cell* Heap::allocate(std::size_t bytes) {
    // Never empty, so that every array has an address of its own.
    const std::size_t count = bytes / sizeof(Cell) + 1;
    // Garbage counts here, since it cannot be collected within a statement.
    if (bytes > budget::liveBytes || used_ + bytes > 3 * budget::liveBytes)
        failOnMemory();
    used_ += count * sizeof(Cell);
    if (count > chunkCells / 4)
        return chunks_.emplace_back(count).data();
    if (count > free_.size())
        free_ = chunks_.emplace_back(chunkCells);
    Cell* const cells = free_.data();
    free_ = free_.subspan(count);
    return cells;
}

Cell Heap::copy(std::string_view text) {
    if (text.empty())
        return Cell::ofText("");
    requireStringSize(text.size());
    char* const bytes = bytesOf(allocate(text.size()));
    std::copy(text.begin(), text.end(), bytes);
    return {
        .chars = bytes, .size = static_cast<std::uint32_t>(text.size()), .flags = Cell::Present | Cell::OnHeap};
}

Cell Heap::join(std::string_view head, std::string_view tail) {
    const std::size_t size = head.size() + tail.size();
    requireStringSize(size);
    const std::size_t capacity = std::min(size + size / 2 + 16, budget::stringBytes);
    Cell* const header = allocate(sizeof(Cell) + capacity);
    *header = {.whole = static_cast<std::int64_t>(capacity), .size = static_cast<std::uint32_t>(size)};
    std::copy(tail.begin(), tail.end(), std::copy(head.begin(), head.end(), bytesOf(header + 1)));
    return {.items = header + 1, .size = header->size, .flags = Cell::Present | Cell::OnHeap | Cell::Growable};
}

bool Heap::extend(Cell& text, std::string_view tail) {
    if (!text.has(Cell::Growable))
        return false;
    Cell& header = headerOf(text);
    if (header.size != text.size || std::ssize(tail) > header.whole - header.size)
        return false;
    std::copy(tail.begin(), tail.end(), bytesOf(text.items) + text.size);
    header.size = text.size += static_cast<std::uint32_t>(tail.size());
    return true;
}

Cell Heap::array(std::size_t length) {
    Cell* const items = allocate(length * sizeof(Cell));
    std::fill_n(items, length, Cell());
    return {.items = items,
            .size = static_cast<std::uint32_t>(length),
            .flags = Cell::Present | Cell::OnHeap | Cell::Array};
}

void Heap::collect(std::span<Cell> roots) {
    if (std::none_of(roots.begin(), roots.end(), [](const Cell& root) { return root.has(Cell::OnHeap); })) {
        chunks_.resize(!chunks_.empty() && chunks_.front().size() == chunkCells ? 1 : 0);
        free_ = chunks_.empty() ? std::span<Cell>() : chunks_.front();
        used_ = 0;
    } else {
        // The roots change only once all has been moved, so a failure leaves them valid.
        Heap fresh;
        Mover mover(fresh);
        std::vector<Cell> moved(roots.begin(), roots.end());
        for (Cell& root : moved)
            mover.move(root);
        std::copy(moved.begin(), moved.end(), roots.begin());
        *this = std::move(fresh);
    }
    collectAt_ = 2 * used_ + firstCollection;
}

} // namespace shufflescope::java
