#pragma once

#include "engine/compare/changes.h"
#include "engine/run/run.h"

/// A record is the same in two jobs if it comes from the same line of input and has the same place among that
/// line's emits. So the jobs may read, filter and map differently.
namespace shufflescope {

/// The same line or record in another run on the same text.
std::optional<RowId> counterpart(const Run& from, RowId row, const Run& to);
std::optional<RecordId> counterpart(const Run& from, RecordId record, const Run& to);

/// The counterpart of every record, both ways.
class RecordMatch {
public:
    RecordMatch(const Run& a, const Run& b, Progress& progress);

    std::optional<RecordId> across(Side from, RecordId record) const {
        if (identical_)
            return record;
        const std::uint32_t next = afterCounterpart_[from][record];
        return next == 0 ? std::nullopt : std::optional(RecordId(next - 1));
    }

private:
    bool identical_;
    Both<Buffer<std::uint32_t>> afterCounterpart_; ///< The counterpart plus one, or 0 for none.
};

} // namespace shufflescope
