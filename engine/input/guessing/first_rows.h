#pragma once

#include "engine/input/parsing/splitter.h"

/// The sample of a file that its shape is guessed from.
namespace shufflescope {

using Rows = std::vector<Names>;

/// The offset after the lines that `input.skip` passes over, or else after a `sep=` line.
std::size_t afterSkippedLines(std::string_view text, const InputSpec& input);

/// The first rows of `text` from `begin` on, as typed.
std::vector<std::string_view> firstRows(std::string_view text, std::size_t begin, const Splitter& splitter);

/// The cells of each line, up to any fault in it.
Rows splitRows(const std::vector<std::string_view>& lines, const Splitter& splitter);

struct Width {
    std::size_t columns = 0;
    std::size_t rows = 0; ///< How many rows have it.
};

/// The commonest number of columns, among rows that have several.
Width usualWidth(const Rows& rows);

} // namespace shufflescope
