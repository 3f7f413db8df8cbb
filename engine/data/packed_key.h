#pragma once

#include "engine/data/column.h"

#include <variant>

namespace shufflescope {

/// A sort key of any number of fields, seen as one long unsigned integer. Each field takes only the bits that
/// its real range needs. It refers to the arrays and columns that it is given.
class PackedKey {
public:
    void addPartition(const PartitionId* partitions, std::size_t reducers);
    void addField(const Column& column, bool descending, Progress& progress);

    /// The most that `Order::sharedFields` counts.
    static constexpr std::size_t mostShared = 255;

    struct Order {
        Buffer<RecordId> records;
        /// How many leading fields each has in common with the one before it. 0 where a partition starts.
        Buffer<std::uint8_t> sharedFields;
    };

    /// The records [0, count) in the key's order. Ties keep their order.
    Order sort(std::size_t count, Progress& progress) const;

private:
    struct Part {
        std::variant<const std::int64_t*, const PartitionId*, const std::uint8_t*> values;
        std::uint64_t origin = 0; ///< The value that packs to 0.
        bool descending = false;
        const std::uint8_t* missing = nullptr; ///< Flags of entries that pack to 0 whatever their value.
        int bits = 0;
    };

    /// For `count` records, writes the `bits` bits of the key that follow its first `from` bits.
    template <class RecordAt>
    void extract(int from, int bits, std::size_t count, RecordAt recordAt, std::uint64_t* out) const;

    /// Sorts the ties among items that are in order by the key's first `done` bits, and notes in `shared` what
    /// each after the first has in common with its neighbour.
    void breakTies(std::span<std::uint64_t> items, int done, std::size_t count, std::uint8_t* shared,
                   Progress& progress) const;
    std::uint8_t sharedFields(RecordId a, RecordId b) const;

    void add(const Part& part);

    std::vector<Part> parts_;
    int bits_ = 0;
    std::uint8_t fields_ = 0;
    std::vector<std::uint8_t> fieldOfBit_;
};

} // namespace shufflescope
