#pragma once

#include "engine/run/run.h"

/// The ways in which two outputs can be the same, from the strictest to the loosest.
namespace shufflescope {

// The same bytes.

/// One line as it is written, without its line end.
std::string writtenLine(const Reduction& output, std::string_view separator, std::size_t line, Detail detail);

/// Stands for a line, so that an output need not be held in memory. Never 0.
using LineHash = std::uint64_t;

LineHash hashLine(std::string_view bytes);
Buffer<LineHash> hashLines(const Reduction& output, std::string_view separator, Progress& progress);

// The same lines in any order.

/// Two of these are equal if they were given the same lines, each as often.
class UnorderedLines {
public:
    void add(LineHash line) { sum_ += line; }
    void add(const UnorderedLines& lines) { sum_ += lines.sum_; }
    bool operator==(const UnorderedLines&) const = default;

private:
    LineHash sum_ = 0;
};

// The same cells, whatever separates them.

enum class LineOrder {
    Exact,
    WithinFirstCell, ///< Only lines that start with the same cell must keep their order.
};

/// The cells of the first line of `written` that is wrong or out of place. The outputs must have as many lines,
/// and are held in memory.
std::optional<Names> firstWrongLine(const Reduction& written, const Reduction& wanted, LineOrder order);

// The same cells, but for the rounding of doubles.

struct OutputDifference {
    bool orderOnly = false; ///< The same lines are written.
    std::size_t line = 0;   ///< The first that differs. One of the outputs may end before it.
};

/// For two runs on the same records. Nothing if they write the same lines in the same order.
std::optional<OutputDifference> compareAllowingRounding(const Run& before, const Run& after,
                                                        Progress& progress);

} // namespace shufflescope
