#include "engine/input/parsing/framing.h"

#include "engine/base/limits.h"
#include "engine/base/parallel.h"
#include "engine/base/text.h"

#include <algorithm>

namespace shufflescope {
namespace {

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

/// `run` is passed on from one call to the next.
Chunk measure(std::string_view text, Range starts, const Splitter& splitter, QuotedRun& run) {
    const std::size_t last = starts.begin < starts.end
                                 ? text.substr(0, starts.end + chunkBytes).find('\n', starts.end - 1)
                                 : std::string_view::npos;
    if (last != std::string_view::npos)
        if (const auto rows =
                countPlainRows(text.substr(starts.begin, last + 1 - starts.begin), splitter.separator()[0]))
            return {{starts.begin, last + 1}, *rows, *rows};
    Framer framer(text, starts, splitter, run);
    std::size_t rows = 0;
    for (Frame frame; framer.next(frame);)
        ++rows;
    run = framer.lastRun();
    return {{starts.begin, framer.offset()}, rows, framer.lines(), framer.blankLines()};
}

/// Measures the rows that start in `starts` on the bet that its first whole line starts a row. It gives up on a
/// row that goes on far beyond, as every chunk would otherwise follow an open quote to the end of the file.
std::optional<Chunk> measureAlone(std::string_view text, Range starts, bool atRow, const Splitter& splitter) {
    if (!atRow) {
        const std::size_t end = text.substr(0, starts.end).find_first_of("\r\n", starts.begin - 1);
        starts.begin = end == std::string_view::npos ? starts.end : end + lineEndAt(text, end).size();
    }
    const std::string_view near = text.substr(0, starts.end + chunkBytes);
    QuotedRun run;
    const Chunk chunk = measure(near, starts, splitter, run);
    if (near.size() < text.size() && std::max(run.end, chunk.bytes.end) == near.size())
        return std::nullopt;
    return chunk;
}

} // namespace

Framer::Framer(std::string_view text, Range starts, const Splitter& splitter, QuotedRun known)
    : text_(text), splitter_(splitter), offset_(starts.begin), stop_(starts.end), run_(known),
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

QuotedRun Framer::findRun(std::size_t firstLineEnd) {
    // Finders only go forward, and these lines may be walked again.
    const std::pair finders(lineFeeds_, returns_);
    std::size_t end = firstLineEnd;
    SplitFault fault = SplitFault::OpenQuote;
    while (fault == SplitFault::OpenQuote && end < text_.size()) {
        const std::size_t begin = end + lineEndAt(text_, end).size();
        end = lineEnd(begin);
        fault = splitter_.checkQuotes(text_.substr(begin, end - begin), true);
    }
    std::tie(lineFeeds_, returns_) = finders;
    return {end, fault == SplitFault::None};
}

// A row whose quotes do not close properly ends with its first line, so one stray quote is one bad line.
std::size_t Framer::endOfQuotedRow(std::size_t begin, std::size_t firstLineEnd) {
    if (splitter_.checkQuotes(text_.substr(begin, firstLineEnd - begin), false) != SplitFault::OpenQuote)
        return firstLineEnd;
    // A line of the last run that ends within quotes goes on just as that run did, so no run is walked twice.
    if (firstLineEnd >= run_.end)
        run_ = findRun(firstLineEnd);
    if (!run_.closed || run_.end - begin > limits::lineBytes)
        return firstLineEnd;
    for (std::size_t end = firstLineEnd; end < run_.end; ++lines_)
        end = lineEnd(end + lineEndAt(text_, end).size());
    return run_.end;
}

Framer rowsOf(std::string_view text, Range chunk, const Splitter& splitter) {
    return {text.substr(0, chunk.end), chunk, splitter};
}

std::string_view announcedSeparator(std::string_view text) {
    text.remove_prefix(text.starts_with('"') ? 1 : 0);
    const bool announced = text.size() > 5 && equalsIgnoringCase(text.substr(0, 4), "sep=") &&
                           std::string_view("\"\r\n").find(text[5]) != std::string_view::npos;
    return announced ? text.substr(4, 1) : std::string_view();
}

std::size_t countLines(std::string_view text) {
    const Splitter wholeLines(Format::Lines, {});
    Framer framer(text, {0, text.size()}, wholeLines);
    for (Frame frame; framer.next(frame);)
        continue;
    return framer.lines();
}

bool mayBeSeveralRows(std::string_view row, const Splitter& splitter) {
    if (row.find('\n') == std::string_view::npos && row.find('\r') == std::string_view::npos)
        return false;
    Cells cells;
    splitter.split(row, cells);
    const std::size_t width = cells.texts.size();
    const Splitter unquoted(Format::Split, splitter.separator());
    Framer lines(row, {0, row.size()}, unquoted);
    for (Frame line; lines.next(line);) {
        unquoted.split(line.text, cells);
        if (cells.texts.size() != width)
            return false;
    }
    return width > 1;
}

std::vector<Chunk> cutIntoChunks(std::string_view text, std::size_t begin, const Splitter& splitter,
                                 Progress& progress) {
    const auto startOf = [&](std::size_t index) { return std::min(text.size(), begin + index * chunkBytes); };
    std::vector<std::optional<Chunk>> bets(blockCount(text.size() - begin, chunkBytes));
    forEach(bets.size(), progress, [&](std::size_t index) {
        bets[index] = measureAlone(text, {startOf(index), startOf(index + 1)}, index == 0, splitter);
    });
    // A chunk is measured again if the one before shows that its first line lay within quotes.
    std::vector<Chunk> chunks;
    QuotedRun run;
    for (const std::optional<Chunk>& bet : bets) {
        progress.throwIfCancelled();
        const Range starts{chunks.empty() ? begin : chunks.back().bytes.end, startOf(chunks.size() + 1)};
        chunks.push_back(bet && bet->bytes.begin == starts.begin ? *bet : measure(text, starts, splitter, run));
    }
    return chunks;
}

} // namespace shufflescope
