// engine/base/parallel.h on plain threads, for ThreadSanitizer. It cannot see how an uninstrumented oneTBB
// hands work over, and to silence it there would silence it in all the work as well.

#include "engine/base/parallel.h"

#include <future>
#include <vector>

namespace shufflescope {

void forEach(std::size_t count, Progress& progress, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        // Relaxed, so that taking an index orders nothing, and hides no race.
        for (std::size_t index = 0; (index = next.fetch_add(1, std::memory_order_relaxed)) < count;) {
            progress.throwIfCancelled();
            work(index);
        }
    };
    std::future<void> other = std::async(count > 1 ? std::launch::async : std::launch::deferred, drain);
    drain();
    other.get();
}

void forBlocks(std::size_t count, std::size_t blockSize, Progress& progress,
               const std::function<void(Range)>& work) {
    forEach(blockCount(count, blockSize), progress, [&](std::size_t block) {
        work({block * blockSize, std::min(count, (block + 1) * blockSize)});
    });
}

void streamBlocks(Range range, std::size_t blockSize, Progress& progress,
                  const std::function<void(Range, std::string&)>& produce,
                  const std::function<void(std::string_view)>& consume) {
    std::vector<std::string> texts(blockCount(range.size(), blockSize));
    forBlocks(range.size(), blockSize, progress, [&](Range block) {
        produce({range.begin + block.begin, range.begin + block.end}, texts[block.begin / blockSize]);
    });
    for (const std::string& text : texts)
        consume(text);
}

} // namespace shufflescope
