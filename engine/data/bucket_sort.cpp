#include "engine/data/bucket_sort.h"

#include "engine/base/parallel.h"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <array>
#include <vector>

namespace shufflescope {
namespace {

constexpr std::size_t bucketCount = std::size_t{1} << bucketBits;
constexpr std::size_t scatterBlock = std::size_t{1} << 18;
constexpr std::size_t batchSize = 1024;

using Batch = std::array<std::uint64_t, batchSize>;
using Histogram = std::array<std::uint32_t, bucketCount>;

template <class Visit>
void forBatches(Range block, Visit visit) {
    for (std::size_t begin = block.begin; begin < block.end; begin += batchSize)
        visit(Range{begin, std::min(block.end, begin + batchSize)});
}

/// Splits items around a sampled median, and returns how many are below it.
std::size_t splitInHalf(std::span<SortItem> items) {
    std::array<SortItem, 63> sample{};
    for (std::size_t i = 0; i < sample.size(); ++i)
        sample[i] = items[i * (items.size() / sample.size())];
    std::ranges::sort(sample);
    const SortItem pivot = sample[sample.size() / 2];
    // Branch-free: which side an item falls on cannot be predicted.
    std::size_t below = 0;
    for (SortItem& slot : items) {
        const SortItem item = slot;
        slot = items[below];
        items[below] = item;
        below += item < pivot ? 1 : 0;
    }
    return below;
}

} // namespace

void sortItems(std::span<SortItem> items, Progress& progress) {
    constexpr std::size_t tooFewForVectors = 24;
    constexpr std::size_t enoughToShare = std::size_t{1} << 19;
    if (items.size() <= tooFewForVectors) {
        std::ranges::sort(items);
    } else if (std::ranges::is_sorted(items)) {
        return;
    } else if (items.size() < enoughToShare) {
        thread_local const hwy::Sorter sorter;
        sorter(items.data(), items.size(), hwy::SortAscending());
    } else {
        const std::size_t below = splitInHalf(items);
        const std::array halves{items.first(below), items.subspan(below)};
        forEach(halves.size(), progress, [&](std::size_t half) { sortItems(halves[half], progress); });
    }
}

Buffer<SortItem> bucketSort(std::size_t count, const DigitSource& buckets, const DigitSource& digits,
                            const std::function<void(std::span<SortItem>, std::size_t)>& finish,
                            Progress& progress) {
    // The buckets are worked out twice rather than stored: that is faster, and needs no second array.
    std::vector<Histogram> histograms(blockCount(count, scatterBlock));
    forBlocks(count, scatterBlock, progress, [&](Range block) {
        Histogram& histogram = histograms[block.begin / scatterBlock];
        Batch bucket;
        forBatches(block, [&](Range batch) {
            buckets(batch, bucket.data());
            for (std::size_t i = 0; i < batch.size(); ++i)
                ++histogram[bucket[i]];
        });
    });

    std::vector<Range> filled;
    std::uint32_t total = 0;
    for (std::size_t bucket = 0; bucket < bucketCount; ++bucket) {
        const std::size_t begin = total;
        for (Histogram& histogram : histograms)
            total += std::exchange(histogram[bucket], total);
        if (total > begin)
            filled.push_back({begin, total});
    }

    const ItemLayout layout(count);
    Buffer<SortItem> items(count);
    forBlocks(count, scatterBlock, progress, [&](Range block) {
        Histogram& next = histograms[block.begin / scatterBlock];
        Batch bucket;
        Batch digit;
        forBatches(block, [&, layout, out = items.data()](Range batch) {
            buckets(batch, bucket.data());
            digits(batch, digit.data());
            for (std::size_t i = 0; i < batch.size(); ++i)
                out[next[bucket[i]]++] = layout.item(digit[i], batch.begin + i);
        });
    });

    forBlocks(filled.size(), count < recordBlock ? bucketCount : 1, progress, [&](Range some) {
        for (std::size_t b = some.begin; b < some.end; ++b) {
            const std::span<SortItem> bucket(items.data() + filled[b].begin, filled[b].size());
            sortItems(bucket, progress);
            finish(bucket, filled[b].begin);
        }
    });
    return items;
}

} // namespace shufflescope
