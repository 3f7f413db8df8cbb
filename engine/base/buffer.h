#pragma once

#include "engine/base/error.h"

#include <cstddef>
#include <memory>
#include <type_traits>
#include <utility>

namespace shufflescope {

Error outOfMemory();

/// Throws an Error if `bytes` more would not fit beside the buffers that are alive.
void requireMemory(std::size_t bytes);

/// Memory from the budget that `requireMemory` guards.
struct BufferMemory {
    std::size_t bytes = 0;

    void* allocate() const;
    void operator()(void* memory) const;
};

/// A zeroed array with an entry for each record or byte. Unlike a vector it is not filled by one thread first:
/// its pages are made by whichever thread writes them, and are huge where the system allows.
template <class T>
class Buffer {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    Buffer() = default;
    explicit Buffer(std::size_t size) {
        const BufferMemory memory{size * sizeof(T)};
        if (size > 0)
            data_ = {static_cast<T*>(memory.allocate()), memory};
    }

    std::size_t size() const { return data_ ? data_.get_deleter().bytes / sizeof(T) : 0; }
    bool empty() const { return !data_; }
    T* data() { return data_.get(); }
    const T* data() const { return data_.get(); }
    T& operator[](std::size_t index) { return data()[index]; }
    const T& operator[](std::size_t index) const { return data()[index]; }
    T* begin() { return data(); }
    T* end() { return data() + size(); }
    const T* begin() const { return data(); }
    const T* end() const { return data() + size(); }

private:
    std::unique_ptr<T, BufferMemory> data_;
};

/// Starts to load memory that a loop will reach a few turns from now.
inline void prefetch(const void* address) {
    __builtin_prefetch(address);
}

/// How many turns ahead such a loop looks.
inline constexpr std::size_t prefetchDistance = 24;

} // namespace shufflescope
