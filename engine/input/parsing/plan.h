#pragma once

#include "engine/job/job.h"

namespace shufflescope {

/// How a line is cut into cells.
struct Dialect {
    Format format = Format::Lines;
    std::string rule;              ///< The separator, or the pattern.
    bool skipInitialSpace = false; ///< Spaces straight after a separator are no part of the cell.
};

/// The parts of one file. The views are into its text, which is: title, header, rows, footer.
struct FileLayout {
    std::string_view title;      ///< All that stands above the header, or the lines that are skipped.
    Names header;                ///< Empty if the file has none.
    std::string_view headerLine; ///< As typed, with any units and rule below it, without the last line end.
    std::string_view units;      ///< The row of units within `headerLine`.
    std::size_t dataBegin = 0;
    std::size_t dataEnd = 0;
    std::size_t linesAbove = 0; ///< The lines before `dataBegin`.
    std::string_view footer;    ///< From `dataEnd` on.
    std::string_view total;     ///< The row of sums within `footer`.

    /// The last record, if it is labelled as a total but its numbers are not the sums of the rows.
    std::string_view unprovenTotal;
    /// The first row could as well be a record as a header, whichever it was taken for.
    bool headerIsUnsure = false;
    /// A line of the title has the shape of a record, so sorting the file must not leave the title out.
    bool titleIsUnsure = false;
};

/// Everything that was worked out about the shape of the input. Whatever reads it follows this, and does not
/// guess again. It refers to the Source that it was made for.
struct ReadPlan {
    Dialect dialect;
    std::vector<FileLayout> files; ///< One for each file of the Source.

    /// Another separator that cuts the first rows as evenly. Empty if there is none.
    std::string rivalSeparator;
    /// The decimal mark that the numbers of the first rows show, if they show just one.
    std::optional<Decimal> decimalShown;
};

} // namespace shufflescope
