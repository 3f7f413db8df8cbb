#pragma once

#include <QString>

namespace shufflescope {

/// The lines of the input that start no row.
struct LineCounts {
    std::size_t skipped = 0; ///< Passed over as `input.skip` asks.
    std::size_t title = 0;
    std::size_t header = 0;
    std::size_t footer = 0;
    std::size_t blank = 0;
    std::size_t continued = 0; ///< Further lines of rows that hold line breaks.

    /// The lines that are no part of any row.
    std::size_t notRecords() const { return skipped + title + header + footer + blank; }
};

/// "3 lines are not records: 1 in the title, 1 in the header, 1 blank." Empty if every line is part of a
/// record.
QString describeOtherLines(const LineCounts& lines, std::size_t skippedBadLines);

} // namespace shufflescope
