#include "engine/input/parsing/framing.h"

#include "engine/base/limits.h"
#include "engine/base/parallel.h"
#include "engine/base/text.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t chunkBytes = std::size_t{1} << 18;

/// The number of rows in whole lines that end in LF, if each is a row: none is empty, quoted or ends otherwise.
/// This loop is simple enough to be vectorised.
std::optional<std::size_t> countPlainRows(std::string_view lines, char separator) {
    const auto mayBeEmpty = [separator](char first) {
        return (first == '\n') | (first == ' ') | (first == '\t') | (first == separator);
    };
    if (lines.empty() || mayBeEmpty(lines[0]))
        return std::nullopt;
    std::size_t rows = 1;
    for (std::size_t begin = 0; begin + 1 < lines.size(); begin += 240) {
        std::uint8_t ends = 0;
        std::uint8_t odd = 0;
        for (std::size_t i = begin; i < std::min(begin + 240, lines.size() - 1); ++i) {
            const bool end = lines[i] == '\n';
            ends += std::uint8_t{end};
            odd |= static_cast<std::uint8_t>((lines[i] == '\r') | (lines[i] == '"') |
                                             (end & mayBeEmpty(lines[i + 1])));
        }
        if (odd != 0)
            return std::nullopt;
        rows += ends;
    }
    return rows;
}

Chunk measure(std::string_view text, Range starts, const Splitter& splitter) {
    const std::size_t last =
        starts.begin < starts.end ? text.substr(0, starts.end + chunkBytes).find('\n', starts.end - 1) : npos;
    if (last != npos)
        if (const auto rows =
                countPlainRows(text.substr(starts.begin, last + 1 - starts.begin), splitter.separator()[0]))
            return {{starts.begin, last + 1}, *rows, *rows};
    Framer framer(text, starts, splitter);
    std::size_t rows = 0;
    for (Frame frame; framer.next(frame);)
        ++rows;
    return {{starts.begin, framer.offset()}, rows, framer.lines()};
}

} // namespace

Framer::Framer(std::string_view text, Range starts, const Splitter& splitter)
    : text_(text), splitter_(splitter), offset_(starts.begin), stop_(starts.end),
      quoting_(splitter.format() == Format::Csv), keepsBlanks_(splitter.format() == Format::Lines) {
    filler_[' '] = filler_['\t'] = true;
    filler_['"'] = quoting_;
    if (quoting_ || splitter.format() == Format::Split)
        filler_[static_cast<std::uint8_t>(splitter.separator()[0])] = true;
}

bool Framer::holdsOnlyEmptyCells(std::string_view row) const {
    const bool separated = quoting_ || splitter_.format() == Format::Split;
    while (!row.empty()) {
        if (separated && row.starts_with(splitter_.separator()))
            row.remove_prefix(splitter_.separator().size());
        else if (quoting_ && row.starts_with("\"\"") && !row.starts_with("\"\"\""))
            row.remove_prefix(2);
        else if (isBlank(row[0]))
            row.remove_prefix(1);
        else
            return false;
    }
    return true;
}

// A row whose quotes do not close properly ends with its first line, so one stray quote is one bad line.
std::size_t Framer::endOfQuotedRow(std::size_t begin, std::size_t firstLineEnd) {
    const std::string_view text = text_.substr(0, begin + limits::lineBytes + 2);
    std::size_t end = firstLineEnd;
    std::size_t breaks = 0;
    for (std::size_t at = begin; at < end;) {
        // With a separator of one byte, the byte before a quote shows whether it starts a cell.
        if (const std::string& separator = splitter_.separator(); text_[at] != '"' && separator.size() == 1) {
            at = std::min(findNear(text_.substr(0, end), '"', at), end);
            at += at < end && text_[at - 1] == separator[0] ? 0 : 1;
            while (at < end && text_[at] == '"' && text_[at - 1] == '"')
                ++at;
            continue;
        }
        if (text_[at] != '"') {
            at =
                std::min(splitter_.findSeparator(text_.substr(0, end), at), end) + splitter_.separator().size();
            continue;
        }
        const std::size_t close = closingQuote(text, at);
        at = close == npos ? npos : splitter_.afterQuotedCell(text, close + 1);
        if (at == npos) {
            if (breaks > 0)
                lineFeeds_.searchFrom = returns_.searchFrom = 0;
            return firstLineEnd;
        }
        for (; end < close; ++breaks)
            end = lineEnd(end + lineEndAt(text_, end).size());
    }
    lines_ += breaks;
    return end;
}

std::vector<Chunk> cutIntoChunks(std::string_view text, std::size_t begin, const Splitter& splitter,
                                 Progress& progress) {
    const auto stopOf = [&](std::size_t index) {
        return std::min(text.size(), begin + (index + 1) * chunkBytes);
    };
    // Each chunk bets that its first line starts a row…
    std::vector<Chunk> chunks(blockCount(text.size() - begin, chunkBytes));
    forEach(chunks.size(), progress, [&](std::size_t index) {
        const std::size_t stop = stopOf(index);
        const std::size_t end =
            index == 0 ? 0 : text.substr(0, stop).find_first_of("\r\n", stopOf(index - 1) - 1);
        const std::size_t start = index == 0 ? begin : end == npos ? stop : end + lineEndAt(text, end).size();
        chunks[index] = measure(text, {start, stop}, splitter);
    });
    // …and is measured again if the chunk before shows that the line lay within quotes.
    for (std::size_t index = 1; index < chunks.size(); ++index) {
        progress.throwIfCancelled();
        if (const std::size_t start = chunks[index - 1].bytes.end; chunks[index].bytes.begin != start)
            chunks[index] = measure(text, {start, stopOf(index)}, splitter);
    }
    return chunks;
}

} // namespace shufflescope
