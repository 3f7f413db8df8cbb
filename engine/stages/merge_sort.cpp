#include "engine/stages/merge_sort.h"

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/run/words/record_text.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// Runs up to this long are sorted by one task, within its cache.
constexpr std::size_t taskRun = std::size_t{1} << 13;

class Merger {
public:
    Merger(const Records& records, const KeyComparator& comparator, RecordId* order, RecordId* spare,
           Progress& progress)
        : records_(records), compare_(comparator.watching(progress)), order_(order), spare_(spare),
          progress_(progress) {}

    void sort(Range run) {
        if (run.size() < 2)
            return;
        const std::size_t middle = run.begin + run.size() / 2;
        sort({run.begin, middle});
        sort({middle, run.end});
        merge(run, middle);
    }

    void merge(Range run, std::size_t middle) {
        const bool far = run.size() > taskRun;
        std::copy(order_ + run.begin, order_ + middle, spare_ + run.begin);
        std::size_t left = run.begin;
        std::size_t right = middle;
        std::size_t out = run.begin;
        for (; left < middle && right < run.end; ++out) {
            a = spare_[left];
            b = order_[right];
            const bool swap = compare_(a, b) > 0;
            order_[out] = swap ? b : a;
            right += swap ? 1 : 0;
            left += swap ? 0 : 1;
            if (far)
                fetchKey(swap ? order_[std::min(right + 8, run.end - 1)]
                              : spare_[std::min(left + 8, middle - 1)]);
            if (out % 256 == 0)
                progress_.throwIfCancelled();
        }
        std::copy(spare_ + left, spare_ + middle, order_ + out);
    }

    RecordId a, b; ///< The last two keys that were compared.

private:
    void fetchKey(RecordId record) const {
        for (const Field& field : records_.key)
            prefetch(field.column->cells() + record);
    }

    const Records& records_;
    KeyComparator compare_;
    RecordId* order_;
    RecordId* spare_;
    Progress& progress_;
};

} // namespace

Failure comparisonFailure(const Error& error, const Records& records, RecordId a, RecordId b) {
    return {Error(fill(Tr::tr("%1 It was comparing %2 with %3."), error.cause(), keyText(records, a),
                       keyText(records, b)),
                  error.place()),
            records.rowOf(a), a};
}

std::optional<Failure> mergeSort(std::span<RecordId> order, const std::vector<std::size_t>& laneStarts,
                                 const Records& records, const KeyComparator& comparator, Progress& progress) {
    Buffer<RecordId> spare(order.size());
    EarliestFailure failure;
    for (std::size_t width = taskRun; !failure.get(); width *= 2) {
        const bool first = width == taskRun;
        std::vector<Range> runs;
        for (std::size_t lane = 0; lane + 1 < laneStarts.size(); ++lane)
            for (std::size_t begin = laneStarts[lane]; begin + (first ? 1 : width / 2) < laneStarts[lane + 1];
                 begin += width)
                runs.push_back({begin, std::min(begin + width, laneStarts[lane + 1])});
        if (runs.empty())
            break;
        forEach(runs.size(), progress, [&](std::size_t index) {
            if (failure.isBefore(index))
                return;
            Merger merger(records, comparator, order.data(), spare.data(), progress);
            try {
                if (first)
                    merger.sort(runs[index]);
                else
                    merger.merge(runs[index], runs[index].begin + width / 2);
            } catch (const Error& error) {
                failure.offer(index, comparisonFailure(error, records, merger.a, merger.b));
            }
        });
    }
    return failure.get();
}

} // namespace shufflescope
