#pragma once

#include "engine/base/buffer.h"
#include "engine/data/value.h"

#include <atomic>
#include <memory_resource>
#include <span>
#include <vector>

namespace shufflescope {

/// Keeps the values that Java emits or writes, with copies of their text.
class ValueStore {
public:
    /// `bytesHeld` counts for all the stores of one stage, so that together they keep to the memory budget.
    void append(std::span<const Value> values, std::atomic<std::size_t>& bytesHeld) {
        for (Value value : values) {
            if (value.kind == Kind::Text) {
                char* copy = static_cast<char*>(text_->allocate(value.size + 1, 1));
                value.text().copy(copy, value.size);
                value.chars = copy;
            }
            values_.push_back(value);
            uncounted_ += value.size + sizeof(Value);
        }
        // Twice, because both the values and the text grow by doubling.
        if (uncounted_ += sizeof(Value); uncounted_ > (1 << 14))
            requireMemory(2 * (bytesHeld += std::exchange(uncounted_, 0)));
    }

    std::span<const Value> all() const { return values_; }

private:
    std::vector<Value> values_;
    std::unique_ptr<std::pmr::monotonic_buffer_resource> text_ =
        std::make_unique<std::pmr::monotonic_buffer_resource>();
    std::size_t uncounted_ = 0;
};

} // namespace shufflescope
