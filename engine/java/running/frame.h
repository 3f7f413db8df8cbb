#pragma once

#include "engine/java/java.h"
#include "engine/java/running/heap.h"
#include "engine/java/syntax/budget.h"
#include "engine/java/syntax/fault.h"

#include <array>

namespace shufflescope::java {

/// A column, with what a read needs first at hand.
struct BoundField {
    const std::int64_t* cells = nullptr;
    const std::uint8_t* missing = nullptr;
    const Column* column = nullptr;
};

/// The UTF-16 form of the string that was indexed last, so that a loop of charAt decodes it once.
struct UnitCache {
    std::string_view text;
    bool ascii = true;
    std::u16string units; ///< Unless it is ASCII.
};

/// The value that a piece of the running statement had.
struct Sighting {
    Offset begin = 0;
    Offset end = 0;
    QString shown;
};

/// All that changes while a program runs.
struct Frame {
    Cell* slots = nullptr; ///< Variables and constants.
    std::size_t slotCount = 0;
    std::array<std::size_t, 2> rows{};  ///< The record at hand; for a comparator, a and b.
    const BoundField* fields = nullptr; ///< The input's, then the key's, then the value's.
    std::int64_t fuel = budget::steps;  ///< Steps until the next look at `reserve` and `progress`.
    std::int64_t reserve = 0;
    std::int64_t spent = 0; ///< Since the machine last paid into its SharedSteps.
    const Progress* progress = nullptr;
    Heap heap;

    std::span<const RecordId> group;
    std::size_t valuesRead = 0;
    bool valuesUsedUp = false; ///< A loop that reads all the values has ended, in this call.
    bool freshObjects = false;
    Missteps missteps;
    const Emit* emit = nullptr;
    const Write* write = nullptr;
    std::vector<Value> output;

    std::string scratch; ///< For one library function at a time.
    std::u16string wideScratch;
    std::vector<std::string_view> pieces;
    UnitCache unitCache;
    std::shared_ptr<const Pattern> lastPattern;

    bool recording = false; ///< Whether there is a path or a tracer.
    const Tracer* tracer = nullptr;
    std::vector<PathStep>* path = nullptr;
    std::vector<Sighting> sightings;

    void spend(std::size_t steps) {
        fuel -= static_cast<std::int64_t>(steps);
        if (fuel < 0) [[unlikely]]
            refuel();
    }
    /// Pays for work that goes through text a byte at a time.
    void spendOnText(std::size_t bytes) { spend(2 + bytes / 2); }
    /// Pays for work that goes through text as fast as memory allows.
    void spendOnCopy(std::size_t bytes) { spend(2 + bytes / 16); }

    /// Where a loop comes round. No value is then held outside the slots.
    void beginTurn(std::size_t steps) {
        spend(steps);
        if (heap.wantsCollection()) [[unlikely]]
            collect();
    }
    bool hasNextValue() const { return valuesRead < group.size(); }
    void fetchValue();

    /// Where a field of a key or a value is read. Its cell is an index into `rows`, unless it is a fresh
    /// object.
    std::size_t rowOf(const Cell& record, std::size_t field) {
        const auto index = static_cast<std::size_t>(record.whole);
        if (index < rows.size()) [[likely]]
            return rows[index];
        return rowOfFresh(record, field);
    }
    /// A fresh object's cell has its own row, counted on from the end of `rows`, and `line` as its size.
    Cell freshCopy(Cell record, std::size_t line) const;
    std::size_t rowOfFresh(const Cell& record, std::size_t field);

    void refuel();
    void collect();
};

} // namespace shufflescope::java
