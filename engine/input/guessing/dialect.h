#pragma once

#include "engine/input/parsing/splitter.h"
#include "engine/input/sources/source.h"

namespace shufflescope {

/// Where the rows of one file start, and what stands above them.
struct FileLayout {
    Names header;                ///< Empty if the file has none.
    std::string_view headerLine; ///< As typed, without its line end.
    std::size_t dataBegin = 0;   ///< Within the file's text.
    std::size_t linesAbove = 0;
};

/// The separator that Excel's `sep=;` line names. Empty if the text does not start with one.
std::string_view announcedSeparator(std::string_view text);

/// The separator that cuts most of the first rows into the same number of columns. Empty if there is one
/// column.
std::string detectSeparator(std::string_view text, const InputSpec& input);

/// Finds a `sep=` line, title rows and the header, as far as `input` leaves them open.
FileLayout detectLayout(std::string_view text, const InputSpec& input, const Splitter& splitter);

/// The first rows of `text` from `begin` on, as typed.
std::vector<std::string_view> firstRows(std::string_view text, std::size_t begin, const Splitter& splitter);

/// The text of the first file that is not empty, which the settings for all of them are worked out from.
std::string_view sampleText(const Source& source);

} // namespace shufflescope
