#include "engine/data/text_ordinals.h"

#include "engine/base/parallel.h"
#include "engine/data/bucket_sort.h"

#include <algorithm>
#include <array>

namespace shufflescope {
namespace {

std::size_t sharedPrefix(std::string_view a, std::string_view b) {
    if (b.starts_with(a))
        return a.size();
    return static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
}

/// The bytes that a column uses, numbered from 1 in order. Symbol 0 stands for "the text has ended".
class Alphabet {
public:
    Alphabet(const Column& column, Progress& progress) {
        std::mutex mutex;
        prefix = column.text(0).size();
        forBlocks(column.size(), recordBlock, progress, [&](Range block) {
            std::string_view shared = column.text(0);
            for (std::size_t i = block.begin; i < block.end && !shared.empty(); ++i)
                shared = shared.substr(0, sharedPrefix(shared, column.text(i)));
            const std::scoped_lock lock(mutex);
            prefix = std::min(prefix, shared.size());
        });
        forBlocks(column.size(), recordBlock, progress, [&](Range block) {
            std::array<bool, 256> seen{};
            std::size_t most = 0;
            for (std::size_t i = block.begin; i < block.end; ++i) {
                const std::string_view rest = column.text(i).substr(prefix);
                most = std::max(most, rest.size());
                for (const char byte : rest)
                    seen[static_cast<std::uint8_t>(byte)] = true;
            }
            const std::scoped_lock lock(mutex);
            longest = std::max(longest, most);
            for (std::size_t byte = 0; byte < seen.size(); ++byte)
                symbols_[byte] = symbols_[byte] != 0 || seen[byte] ? 1 : 0;
        });
        std::uint16_t used = 0;
        for (std::uint16_t& symbol : symbols_)
            symbol = symbol != 0 ? ++used : 0;
        bits = std::max(1, static_cast<int>(std::bit_width(used)));
    }

    /// `count` symbols of the text, starting at byte `from`, as one number below 2^63.
    std::uint64_t pack(std::string_view text, std::size_t from, std::size_t count) const {
        const std::size_t present = std::min(count, text.size() - std::min(from, text.size()));
        std::uint64_t packed = 0;
        for (std::size_t i = 0; i < present; ++i)
            packed = packed << bits | symbols_[static_cast<std::uint8_t>(text[from + i])];
        return packed << (count - present) * static_cast<std::size_t>(bits);
    }

    std::size_t symbolsIn(int someBits) const { return static_cast<std::size_t>(someBits / bits); }
    bool hasEnded(std::uint64_t packed) const { return (packed & ((1U << bits) - 1)) == 0; }

    std::size_t prefix = 0;  ///< Bytes that every text starts with.
    std::size_t longest = 0; ///< Bytes after the prefix.
    int bits = 1;

private:
    std::array<std::uint16_t, 256> symbols_{};
};

/// Sorts the texts a few symbols at a time, and gives each the place of the first text that equals it.
class Ranker {
public:
    Ranker(const Column& column, const Alphabet& alphabet, Buffer<std::int64_t>& ranks, Progress& progress)
        : column_(column), alphabet_(alphabet), ranks_(ranks), progress_(progress), layout_(column.size()),
          digitSymbols_(alphabet.symbolsIn(layout_.digitBits())) {}

    void rankAll() {
        const std::size_t bucketSymbols = alphabet_.symbolsIn(bucketBits);
        const auto symbols = [this](std::size_t from, std::size_t count) -> DigitSource {
            return [this, from, count](Range range, std::uint64_t* out) {
                for (std::size_t i = range.begin; i < range.end; ++i)
                    *out++ = alphabet_.pack(column_.text(i), from, count);
            };
        };
        const std::size_t from = alphabet_.prefix + bucketSymbols;
        bucketSort(
            column_.size(), symbols(alphabet_.prefix, bucketSymbols), symbols(from, digitSymbols_),
            [&](std::span<SortItem> bucket, std::size_t place) {
                finish({bucket, place, from + digitSymbols_});
            },
            progress_);
    }

private:
    struct Run {
        std::span<SortItem> items;
        std::size_t place;    ///< Of its first item, in the sorted column.
        std::size_t compared; ///< Bytes that have been looked at.
    };

    /// Ranks items that are sorted as far as they have been compared. A work list, because texts can be long.
    void finish(const Run& sorted) {
        constexpr std::size_t enoughToShare = std::size_t{1} << 17;
        std::vector<Run> ties;
        split(sorted, ties);
        while (!ties.empty()) {
            if (sorted.items.size() >= enoughToShare && ties.size() > 1) {
                forBlocks(ties.size(), blockCount(ties.size(), 64), progress_, [&](Range some) {
                    for (std::size_t i = some.begin; i < some.end; ++i)
                        if (sortFurther(ties[i]))
                            finish(ties[i]);
                });
                return;
            }
            Run tie = ties.back();
            ties.pop_back();
            if (sortFurther(tie))
                split(tie, ties);
        }
    }

    void split(const Run& sorted, std::vector<Run>& ties) {
        forEachRun(sorted.items, layout_, [&](std::span<SortItem> items) {
            const Run run{items, sorted.place + static_cast<std::size_t>(items.data() - sorted.items.data()),
                          sorted.compared};
            if (items.size() == 1 || alphabet_.hasEnded(layout_.digit(items[0])))
                rankAsEqual(run);
            else
                ties.push_back(run);
        });
    }

    /// Sorts a tie by the first symbols that differ. If there are none, ranks it and returns false.
    bool sortFurther(Run& tie) {
        progress_.throwIfCancelled();
        std::string_view shared = column_.text(layout_.index(tie.items[0])).substr(tie.compared);
        const std::size_t firstSize = shared.size();
        bool sameSize = true;
        forTexts(tie.items, tie.compared, [&](SortItem&, std::string_view text) {
            shared = shared.substr(0, sharedPrefix(shared, text));
            sameSize = sameSize && text.size() == firstSize;
            return sameSize || !shared.empty();
        });
        if (sameSize && shared.size() == firstSize) {
            rankAsEqual(tie);
            return false;
        }
        tie.compared += shared.size();
        const auto load = [&](Range block) {
            forTexts(tie.items.subspan(block.begin, block.size()), tie.compared,
                     [&](SortItem& item, std::string_view text) {
                         item = layout_.item(alphabet_.pack(text, 0, digitSymbols_), layout_.index(item));
                         return true;
                     });
        };
        if (tie.items.size() <= recordBlock)
            load({0, tie.items.size()});
        else
            forBlocks(tie.items.size(), recordBlock, progress_, load);
        tie.compared += digitSymbols_;
        sortItems(tie.items, progress_);
        return true;
    }

    /// Visits each item with its text from byte `from` on, until `visit` returns false.
    template <class Visit>
    void forTexts(std::span<SortItem> items, std::size_t from, Visit visit) const {
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (i + 2 * prefetchDistance < items.size())
                prefetch(column_.cells() + layout_.index(items[i + 2 * prefetchDistance]));
            if (i + prefetchDistance < items.size())
                prefetch(column_.text(layout_.index(items[i + prefetchDistance])).data() + from);
            if (!visit(items[i], column_.text(layout_.index(items[i])).substr(from)))
                return;
        }
    }

    void rankAsEqual(const Run& run) {
        for (const SortItem item : run.items)
            ranks_[layout_.index(item)] = static_cast<std::int64_t>(run.place);
    }

    const Column& column_;
    const Alphabet& alphabet_;
    Buffer<std::int64_t>& ranks_;
    Progress& progress_;
    ItemLayout layout_;
    std::size_t digitSymbols_;
};

} // namespace

Ordinals textOrdinals(const Column& column, Progress& progress) {
    Ordinals ordinals{.storage = Buffer<std::int64_t>(column.size())};
    ordinals.values = ordinals.storage.data();
    if (column.size() == 0)
        return ordinals;
    const Alphabet alphabet(column, progress);
    if (alphabet.longest > alphabet.symbolsIn(63)) {
        Ranker(column, alphabet, ordinals.storage, progress).rankAll();
        ordinals.max = std::ssize(column) - 1;
        return ordinals;
    }
    forBlocks(column.size(), recordBlock, progress, [&](Range block) {
        for (std::size_t i = block.begin; i < block.end; ++i)
            ordinals.storage[i] =
                static_cast<std::int64_t>(alphabet.pack(column.text(i), alphabet.prefix, alphabet.longest));
    });
    const std::size_t bits = alphabet.longest * static_cast<std::size_t>(alphabet.bits);
    ordinals.max = static_cast<std::int64_t>((std::uint64_t{1} << bits) - 1);
    return ordinals;
}

} // namespace shufflescope
