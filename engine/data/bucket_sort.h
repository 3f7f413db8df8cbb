#pragma once

#include "engine/base/buffer.h"
#include "engine/base/ids.h"
#include "engine/base/progress.h"

#include <bit>
#include <functional>
#include <span>

namespace shufflescope {

/// Some bits of a sort key above the index of the entry they belong to. No two items are equal, so any way of
/// sorting them leaves ties in input order.
using SortItem = std::uint64_t;

/// How the items of one sort divide their 64 bits.
struct ItemLayout {
    explicit ItemLayout(std::size_t count) : indexBits(static_cast<int>(std::bit_width(count | 1))) {}

    int digitBits() const { return 64 - indexBits; }
    SortItem item(std::uint64_t digit, std::size_t index) const { return digit << indexBits | index; }
    std::uint64_t digit(SortItem item) const { return item >> indexBits; }
    std::size_t index(SortItem item) const { return item & ((SortItem{1} << indexBits) - 1); }

    int indexBits;
};

/// The leading bits of a key choose one of this many buckets, each small enough to be sorted within the cache.
inline constexpr int bucketBits = 11;

/// Writes one number for each index of the range.
using DigitSource = std::function<void(Range, std::uint64_t*)>;

/// Sorts the indices [0, count) by bucket, digit and index. Each sorted bucket is given to `finish`, with its
/// place in the result, while it is still in the cache.
Buffer<SortItem> bucketSort(std::size_t count, const DigitSource& buckets, const DigitSource& digits,
                            const std::function<void(std::span<SortItem>, std::size_t)>& finish,
                            Progress& progress);

void sortItems(std::span<SortItem> items, Progress& progress);

/// Calls `visit` with each longest run of sorted items that share a digit. It may rewrite that run.
template <class Visit>
void forEachRun(std::span<SortItem> items, const ItemLayout& layout, Visit visit) {
    for (std::size_t begin = 0, end = 0; begin < items.size(); begin = end) {
        const std::uint64_t digit = layout.digit(items[begin]);
        while (++end < items.size() && layout.digit(items[end]) == digit) {
        }
        visit(items.subspan(begin, end - begin));
    }
}

} // namespace shufflescope
