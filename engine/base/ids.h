#pragma once

#include <cstddef>
#include <cstdint>

namespace shufflescope {

/// An index that reads as a number but cannot be passed where another kind of index is expected.
template <class Tag, class Stored = std::uint32_t>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : index_(static_cast<Stored>(index)) {}
    constexpr operator std::size_t() const { return index_; }

private:
    Stored index_ = 0;
};

using RowId = Id<struct RowTag>;         ///< A line of input that is not blank or a header.
using RecordId = Id<struct RecordTag>;   ///< A key and value, in the order they were emitted.
using Position = Id<struct PositionTag>; ///< A place in the reducers' inputs, laid end to end.
using CallId = Id<struct CallTag>;       ///< A group, and the reduce call that it gets.
using PartitionId = Id<struct PartitionTag, std::uint16_t>; ///< A reducer.
using StepIndex = Id<struct StepTag, std::uint64_t>;        ///< How many steps have been taken.

/// The half-open interval [begin, end).
struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
    bool empty() const { return begin == end; }
    bool contains(std::size_t index) const { return begin <= index && index < end; }
    bool operator==(const Range&) const = default;
};

/// The first index in `range` for which `reached` holds, or its end. Once true, `reached` must stay true.
template <class Predicate>
std::size_t firstWhere(Range range, Predicate reached) {
    while (!range.empty()) {
        const std::size_t middle = range.begin + range.size() / 2;
        if (reached(middle))
            range.end = middle;
        else
            range.begin = middle + 1;
    }
    return range.begin;
}

} // namespace shufflescope
