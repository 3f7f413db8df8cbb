#pragma once

#include "engine/compare/changes.h"
#include "engine/run/run.h"

namespace shufflescope {

/// One record, call or line that differs.
struct Instance {
    QString sentence;
    Side side = Side::A;
    std::optional<RecordId> record;  ///< Of that side: the record itself, or the one behind the call or line.
    std::optional<std::size_t> line; ///< Of that side's output.
};

/// All the differences of one kind.
struct Section {
    const char* id; ///< As `diff --json` prints it.
    QString heading;
    std::size_t count = 0;
    std::vector<Instance> instances; ///< The first of them.
};

struct Difference {
    bool sameInput = false; ///< Otherwise no record has a counterpart.
    Both<Changes> changes{{.side = Side::A}, {.side = Side::B}};
    std::vector<Section> sections; ///< Only the kinds that occur.
    QString verdict;               ///< What it all comes to, in a sentence.

    bool empty() const { return sections.empty(); }
};

/// Compares the stages that both jobs finished, in linear time. A job that fails is a difference in itself.
Difference compareRuns(const Run& a, const Run& b, Progress& progress, std::size_t mostListed = 100);

} // namespace shufflescope
