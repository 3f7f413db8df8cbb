#include "engine/data/packed_key.h"

#include "engine/data/bucket_sort.h"

#include <algorithm>

namespace shufflescope {

void PackedKey::add(const Part& part) {
    if (part.bits > 0)
        parts_.push_back(part);
    bits_ += part.bits;
    fieldOfBit_.resize(bits_, fields_);
}

void PackedKey::addPartition(const PartitionId* partitions, std::size_t reducers) {
    add({.values = partitions, .bits = static_cast<int>(std::bit_width(reducers - 1))});
}

void PackedKey::addField(const Column& column, bool descending, Progress& progress) {
    if (column.missingFlags())
        add({.values = column.missingFlags(), .bits = 1});
    const Ordinals& ordinals = column.ordinals(progress);
    const auto min = static_cast<std::uint64_t>(ordinals.min);
    const auto max = static_cast<std::uint64_t>(ordinals.max);
    add({.values = ordinals.values,
         .origin = descending ? max : min,
         .descending = descending,
         .missing = column.missingFlags(),
         .bits = static_cast<int>(std::bit_width(max - min))});
    fields_ = static_cast<std::uint8_t>(std::min<std::size_t>(fields_ + 1, mostShared));
}

template <class RecordAt>
void PackedKey::extract(int from, int bits, std::size_t count, RecordAt recordAt, std::uint64_t* out) const {
    std::fill_n(out, count, 0);
    int partEnd = 0;
    for (const Part& part : parts_) {
        const int begin = std::max(from, partEnd);
        partEnd += part.bits;
        const int end = std::min(from + bits, partEnd);
        if (begin >= end)
            continue;
        const int dropped = partEnd - end;
        const int raised = from + bits - end;
        const std::uint64_t mask = (std::uint64_t{1} << (end - begin)) - 1;
        // origin - value is ~value - ~origin, so one loop serves both directions.
        const std::uint64_t flip = part.descending ? ~std::uint64_t{0} : 0;
        const auto addBits = [=, origin = part.origin ^ flip, missing = part.missing](const auto* values) {
            for (std::size_t i = 0; i < count; ++i) {
                const std::size_t record = recordAt(i);
                const std::uint64_t packed = (static_cast<std::uint64_t>(values[record]) ^ flip) - origin;
                out[i] |= missing && missing[record] != 0 ? 0 : (packed >> dropped & mask) << raised;
            }
        };
        std::visit(addBits, part.values);
    }
}

std::uint8_t PackedKey::sharedFields(RecordId a, RecordId b) const {
    for (int from = 0; from < bits_; from += 32) {
        std::array<std::uint64_t, 2> digits{};
        extract(
            from, 32, 2, [=](std::size_t i) { return i == 0 ? a : b; }, digits.data());
        if (digits[0] != digits[1])
            return fieldOfBit_[from + 32 - std::bit_width(digits[0] ^ digits[1])];
    }
    return fields_;
}

void PackedKey::breakTies(std::span<SortItem> items, int done, std::size_t count, std::uint8_t* shared,
                          Progress& progress) const {
    const ItemLayout layout(count);
    for (std::size_t i = 1; i < items.size(); ++i) {
        const std::uint64_t difference = layout.digit(items[i - 1] ^ items[i]);
        shared[i] = difference == 0 ? fields_ : fieldOfBit_[done - std::bit_width(difference)];
    }
    if (done >= bits_)
        return;
    const int bits = std::min(bits_ - done, layout.digitBits());
    forEachRun(items, layout, [&](std::span<SortItem> tie) {
        if (tie.size() == 1)
            return;
        progress.throwIfCancelled();
        std::array<std::uint64_t, 256> digits;
        for (std::size_t begin = 0; begin < tie.size(); begin += digits.size()) {
            const std::span<SortItem> batch = tie.subspan(begin, std::min(digits.size(), tie.size() - begin));
            extract(
                done, bits, batch.size(), [&](std::size_t i) { return layout.index(batch[i]); }, digits.data());
            for (std::size_t i = 0; i < batch.size(); ++i)
                batch[i] = layout.item(digits[i], layout.index(batch[i]));
        }
        sortItems(tie, progress);
        breakTies(tie, done + bits, count, shared + (tie.data() - items.data()), progress);
    });
}

PackedKey::Order PackedKey::sort(std::size_t count, Progress& progress) const {
    const ItemLayout layout(count);
    const auto keyBits = [this](int from, int bits) -> DigitSource {
        return [this, from, bits](Range range, std::uint64_t* out) {
            extract(
                from, bits, range.size(), [range](std::size_t i) { return range.begin + i; }, out);
        };
    };
    const int leading = std::min(bits_, bucketBits);
    const int following = std::min(bits_ - leading, layout.digitBits());
    Order order{Buffer<RecordId>(count), Buffer<std::uint8_t>(count)};
    std::mutex mutex;
    std::vector<std::size_t> bucketStarts;
    const auto finish = [&](std::span<SortItem> bucket, std::size_t place) {
        breakTies(bucket, leading + following, count, order.sharedFields.data() + place, progress);
        std::ranges::transform(bucket, order.records.data() + place,
                               [layout](SortItem item) { return RecordId(layout.index(item)); });
        const std::scoped_lock lock(mutex);
        bucketStarts.push_back(place);
    };
    bucketSort(count, keyBits(0, leading), keyBits(leading, following), finish, progress);
    for (const std::size_t place : bucketStarts)
        if (place > 0)
            order.sharedFields[place] = sharedFields(order.records[place - 1], order.records[place]);
    return order;
}

} // namespace shufflescope
