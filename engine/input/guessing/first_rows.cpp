#include "engine/input/guessing/first_rows.h"

#include "engine/base/limits.h"
#include "engine/input/parsing/framing.h"

namespace shufflescope {
namespace {

constexpr std::size_t sampleRows = 200;
constexpr std::size_t sampleBytes = std::size_t{1} << 20;

} // namespace

std::size_t afterSkippedLines(std::string_view text, const InputSpec& input) {
    const std::size_t lines =
        input.skip.value_or(input.hasColumns() && !announcedSeparator(text).empty() ? 1 : 0);
    std::size_t offset = 0;
    for (std::size_t line = 0; line < lines && offset < text.size(); ++line) {
        offset = std::min(text.find_first_of("\r\n", offset), text.size());
        offset += lineEndAt(text, offset).size();
    }
    return offset;
}

std::vector<std::string_view> firstRows(std::string_view text, std::size_t begin, const Splitter& splitter) {
    std::vector<std::string_view> rows;
    text = text.substr(0, begin + sampleBytes + limits::lineBytes +
                              2); // An unclosed quote is searched only this far.
    Framer framer(text, {begin, text.size()}, splitter);
    for (Frame frame; rows.size() < sampleRows && (rows.size() < 3 || framer.offset() < begin + sampleBytes) &&
                      framer.next(frame);)
        rows.push_back(frame.text);
    return rows;
}

Rows splitRows(const std::vector<std::string_view>& lines, const Splitter& splitter) {
    Rows rows;
    Cells cells;
    for (const std::string_view line : lines) {
        splitter.split(line.substr(0, sampleBytes), cells);
        rows.emplace_back(cells.texts.begin(), cells.texts.end());
    }
    return rows;
}

Width usualWidth(const Rows& rows) {
    std::map<std::size_t, std::size_t> counts;
    for (const Names& row : rows)
        if (row.size() > 1)
            ++counts[row.size()];
    Width usual;
    for (const auto& [columns, count] : counts)
        if (count >= usual.rows)
            usual = {columns, count};
    return usual;
}

} // namespace shufflescope
