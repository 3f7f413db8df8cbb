#include "engine/base/buffer.h"

#include "engine/base/platform.h"
#include "engine/base/text.h"

#include <atomic>

namespace shufflescope {
namespace {

std::atomic<std::size_t> liveBytes = 0;

/// The rest is left for the program itself and for the system.
std::size_t budget() {
    return platform::memoryLimit() / 4 * 3;
}

} // namespace

Error outOfMemory() {
    return Error(
        fill(Tr::tr("This job does not fit in memory: it needs more than the %1 MB that Shufflescope may "
                    "use here. Run it on Hadoop (the Hadoop menu, or shufflescope-cli hadoop run), or on part "
                    "of the input."),
             grouped(budget() >> 20)));
}

void requireMemory(std::size_t bytes) {
    constexpr std::size_t tooSmallToMatter = 1 << 16;
    if (bytes > tooSmallToMatter && liveBytes + bytes > budget())
        throw outOfMemory();
}

void* BufferMemory::allocate() const {
    requireMemory(bytes);
    void* memory = platform::allocateZeroed(bytes);
    if (!memory)
        throw outOfMemory();
    liveBytes += bytes;
    return memory;
}

void BufferMemory::operator()(void* memory) const {
    platform::release(memory, bytes);
    liveBytes -= bytes;
}

} // namespace shufflescope
