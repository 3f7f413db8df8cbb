#include "engine/base/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <vector>

namespace shufflescope {

void forEach(std::size_t count, Progress& progress, const std::function<void(std::size_t)>& work) {
    if (count == 1) {
        progress.throwIfCancelled();
        work(0);
        return;
    }
    std::atomic<std::size_t> done = 0;
    // Isolated, so that a thread which waits here, perhaps holding a lock, takes no unrelated task.
    tbb::this_task_arena::isolate([&] {
        tbb::task_group_context context(tbb::task_group_context::isolated);
        tbb::parallel_for(
            std::size_t{0}, count,
            [&](std::size_t index) {
                progress.throwIfCancelled();
                work(index);
                progress.report(++done, count);
            },
            tbb::simple_partitioner(), context);
    });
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
    // Blocks leave in order and no more than texts.size() are under way, so each has a text to itself.
    std::vector<std::string> texts(2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()));
    const std::size_t blocks = blockCount(range.size(), blockSize);
    std::size_t started = 0;
    const auto start = [&](tbb::flow_control& control) {
        progress.throwIfCancelled();
        if (started == blocks)
            control.stop();
        return started < blocks ? started++ : started;
    };
    const auto make = [&](std::size_t block) {
        const std::size_t begin = range.begin + block * blockSize;
        std::string& text = texts[block % texts.size()];
        text.clear();
        produce({begin, std::min(range.end, begin + blockSize)}, text);
        return block;
    };
    const auto finish = [&](std::size_t block) {
        consume(texts[block % texts.size()]);
        progress.report(block + 1, blocks);
    };
    using Mode = tbb::filter_mode;
    tbb::parallel_pipeline(texts.size(),
                           tbb::make_filter<void, std::size_t>(Mode::serial_in_order, start) &
                               tbb::make_filter<std::size_t, std::size_t>(Mode::parallel, make) &
                               tbb::make_filter<std::size_t, void>(Mode::serial_in_order, finish));
}

} // namespace shufflescope
