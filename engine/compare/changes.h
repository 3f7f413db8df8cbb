#pragma once

#include "engine/base/buffer.h"

#include <cstdint>

namespace shufflescope {

enum class Side { A, B };

inline Side opposite(Side side) {
    return side == Side::A ? Side::B : Side::A;
}

/// A thing for each of the two jobs.
template <class T>
struct Both {
    T a;
    T b;

    T& operator[](Side side) { return side == Side::A ? a : b; }
    const T& operator[](Side side) const { return side == Side::A ? a : b; }
};

enum class RecordChange : std::uint8_t { None, OnlyHere, OtherReducer };

/// Seen from A to B, on both sides: a call of A that splits and the calls of B that it becomes are all Split.
enum class CallChange : std::uint8_t { None, Split, Merged, Regrouped, Reordered };

enum class LineChange : std::uint8_t { None, OnlyHere, OtherPart, OtherOrder };

/// A mark for each record, call or line. Where a stage was not compared, nothing is marked.
template <class Mark>
class Marks {
public:
    Marks() = default;
    explicit Marks(std::size_t size) : marks_(size) {}

    std::size_t size() const { return marks_.size(); }
    Mark operator[](std::size_t index) const { return index < size() ? marks_[index] : Mark{}; }
    void set(std::size_t index, Mark mark) { marks_[index] = mark; }

private:
    Buffer<Mark> marks_;
};

/// What in one job's run is otherwise in the other's.
struct Changes {
    Side side = Side::A;
    Marks<RecordChange> records;
    Marks<CallChange> calls;
    Marks<bool> openers; ///< For each call: the other job has its first record too, but not first in a call.
    Marks<LineChange> lines;
};

} // namespace shufflescope
