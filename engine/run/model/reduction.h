#pragma once

#include "engine/data/field_names.h"
#include "engine/data/value.h"
#include "engine/run/model/failure.h"

#include <deque>
#include <memory>
#include <span>

namespace shufflescope {

/// Some lines of output, as values.
struct OutputLines {
    std::vector<Value> cells;
    std::vector<std::size_t> ends; ///< Of each line, within `cells`.
    std::deque<std::string> texts; ///< Owns text that was made for these lines.

    std::size_t size() const { return ends.size(); }
    std::span<const Value> line(std::size_t index) const {
        const std::size_t begin = index == 0 ? 0 : ends[index - 1];
        return std::span(cells).subspan(begin, ends[index] - begin);
    }
};

/// A preview may cut a long list short, so that painting it costs the same for any group.
enum class Detail { Full, Preview };

/// What the reducers read and wrote. Lines are numbered from 0 through all the part files.
class Reduction {
public:
    virtual ~Reduction() = default;

    virtual std::size_t valuesRead(CallId call) const = 0;
    virtual Range linesOf(CallId call) const = 0;
    virtual Range partLines(PartitionId reducer) const = 0;
    /// The lines that a reducer wrote after its last call: the end of its partLines.
    virtual Range cleanupLines(PartitionId reducer) const {
        return {partLines(reducer).end, partLines(reducer).end};
    }
    virtual std::size_t lineCount() const = 0;

    /// A call takes a step for each value that it reads, and at least one. `call` may be one past the last.
    virtual std::size_t stepsBefore(CallId call) const = 0;
    /// How many lines the call has written once it has taken `steps` of its steps.
    virtual std::size_t linesAfter(CallId call, std::size_t steps) const = 0;

    /// Replaces `out` with these lines. Safe to call from several threads.
    virtual void fetch(Range lines, Detail detail, OutputLines& out) const = 0;
    virtual Names columnNames() const = 0;

    std::optional<Failure> failure;
};

using ReductionPtr = std::shared_ptr<const Reduction>;

} // namespace shufflescope
