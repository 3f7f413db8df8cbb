#pragma once

#include "engine/base/ids.h"
#include "engine/base/progress.h"

#include <functional>
#include <string>

namespace shufflescope {

/// Records to a block, where the work for each is small.
inline constexpr std::size_t recordBlock = std::size_t{1} << 16;

inline std::size_t blockCount(std::size_t count, std::size_t blockSize) {
    return (count + blockSize - 1) / blockSize;
}

/// Cuts [0, count) at multiples of `blockSize` and runs `work` on every block, on all cores.
void forBlocks(std::size_t count, std::size_t blockSize, Progress& progress,
               const std::function<void(Range)>& work);

/// Runs `work` on every index in [0, count), on all cores.
void forEach(std::size_t count, Progress& progress, const std::function<void(std::size_t)>& work);

/// Makes the text of each block on all cores, and hands the texts to `consume` one at a time, in order.
void streamBlocks(Range range, std::size_t blockSize, Progress& progress,
                  const std::function<void(Range, std::string&)>& produce,
                  const std::function<void(std::string_view)>& consume);

} // namespace shufflescope
