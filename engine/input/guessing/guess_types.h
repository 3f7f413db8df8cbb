#pragma once

#include "engine/input/exact_order.h"

namespace shufflescope {

/// What the cells of a field showed besides its type.
struct ColumnFacts {
    /// The type of the order field that a column of text needs, if all its cells are numbers or dates.
    std::optional<Type> orderType;
    /// The first kind of distinct cells that may share a value of the type. Unset if none can.
    std::optional<Distinct> mayMerge;
};

/// Gives each field the narrowest type that reads every one of its cells, in all the rows.
std::vector<ColumnFacts> guessTypes(const Source& source, const ReadPlan& plan, InputSpec& input,
                                    Progress& progress);

/// Makes text of each field whose type gives one value to cells that `distinct` says must stay apart.
void keepCellsApart(const Source& source, const ReadPlan& plan, const std::vector<Distinct>& distinct,
                    InputSpec& input, std::vector<ColumnFacts>& facts, Progress& progress);

} // namespace shufflescope
