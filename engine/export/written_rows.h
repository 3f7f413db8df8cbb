#pragma once

#include "engine/trace/trace.h"

/// The rows behind the output of a job that writes a line for each record.
namespace shufflescope {

std::vector<RowId> rowsOfLines(const Trace& trace, Range lines);

/// The text of `rows[index]`. Sorted rows lie all over the input, so it also asks for those that come next.
inline std::string_view fetchRow(const Table& table, const std::vector<RowId>& rows, std::size_t index) {
    const Column& lines = table.lines();
    prefetch(lines.cells() + rows[std::min(index + 2 * prefetchDistance, rows.size() - 1)]);
    const std::string_view ahead = lines.text(rows[std::min(index + prefetchDistance, rows.size() - 1)]);
    prefetch(ahead.data());
    prefetch(ahead.data() + ahead.size());
    return lines.text(rows[index]);
}

/// How many of the lines make a block that is worth a thread's while.
std::size_t linesInBlock(const Table& table);

/// Whether the lines are all the rows of one file, so that its footer is still true of them.
bool keepsFooter(const Trace& trace);

} // namespace shufflescope
