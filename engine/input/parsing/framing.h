#pragma once

#include "engine/base/progress.h"
#include "engine/input/parsing/splitter.h"

#include <array>

namespace shufflescope {

/// A row of input: one line, or several where a quoted CSV cell holds line breaks.
struct Frame {
    std::string_view text; ///< Without its line end.
    std::size_t line = 0;  ///< Line ends passed before it.
};

/// The line end that starts at `offset`: LF, CR, CRLF, or nothing at the end of the text.
inline std::string_view lineEndAt(std::string_view text, std::size_t offset) {
    if (offset >= text.size())
        return {};
    const bool crlf = text[offset] == '\r' && offset + 1 < text.size() && text[offset + 1] == '\n';
    return {text.data() + offset, crlf ? 2U : 1U};
}

/// Lines that a quoted cell joins, each of which but the last ends within quotes.
struct QuotedRun {
    std::size_t end = 0; ///< Of the last line.
    bool closed = false; ///< Whether that line closes its quotes properly.
};

/// Walks through the rows of one file. Rows of only blanks and separators are passed over, except by `lines`.
class Framer {
public:
    /// Gives the rows of `text` that start within `starts`, whose beginning must be the start of a row.
    /// `known` is the last run of a Framer that stopped earlier in the same text.
    Framer(std::string_view text, Range starts, const Splitter& splitter, QuotedRun known = {});

    bool next(Frame& frame) {
        while (offset_ < stop_) {
            const std::size_t begin = offset_;
            frame.line = lines_++;
            std::size_t end = lineEnd(begin);
            if (quoting_ && quotes_.next(text_, begin) < end)
                end = endOfQuotedRow(begin, end);
            offset_ = end + lineEndAt(text_, end).size();
            frame.text = {text_.data() + begin, end - begin};
            if (keepsBlanks_ || !isEmptyRow(frame.text))
                return true;
            ++blankLines_;
        }
        return false;
    }

    std::size_t offset() const { return offset_; }
    std::size_t lines() const { return lines_; }
    std::size_t blankLines() const { return blankLines_; }
    QuotedRun lastRun() const { return run_; }

private:
    /// Remembers where a byte next occurs, so that one which is rare costs a search per window and not per
    /// line.
    struct Finder {
        /// The next occurrence at or after `from`, or else some offset before which there is none.
        std::size_t next(std::string_view text, std::size_t from) {
            constexpr std::size_t window = 1 << 16;
            if (from >= searchFrom) {
                const std::string_view within = text.substr(0, from + window);
                searchFrom = std::min(within.find(byte, from), within.size()) + 1;
            }
            return searchFrom - 1;
        }
        char byte;
        std::size_t searchFrom = 0;
    };

    std::size_t lineEnd(std::size_t from) {
        for (;; ++from) {
            from = std::min(lineFeeds_.next(text_, from), returns_.next(text_, from));
            if (from == text_.size() || text_[from] == '\n' || text_[from] == '\r')
                return from;
        }
    }

    bool isEmptyRow(std::string_view row) const {
        return row.empty() || (filler_[static_cast<std::uint8_t>(row[0])] && holdsOnlyEmptyCells(row));
    }

    bool holdsOnlyEmptyCells(std::string_view row) const;
    std::size_t endOfQuotedRow(std::size_t begin, std::size_t firstLineEnd);
    QuotedRun findRun(std::size_t firstLineEnd);

    std::string_view text_;
    const Splitter& splitter_;
    std::size_t offset_;
    std::size_t stop_;
    std::size_t lines_ = 0;
    std::size_t blankLines_ = 0;
    QuotedRun run_;
    bool quoting_;
    bool keepsBlanks_;
    std::array<bool, 256> filler_{}; ///< Bytes that an empty row can start with.
    Finder lineFeeds_{'\n'};
    Finder returns_{'\r'};
    Finder quotes_{'"'};
};

/// A stretch of whole rows, small enough to stay in the cache while it is parsed.
struct Chunk {
    Range bytes;
    std::size_t rows = 0;
    std::size_t lines = 0;
    std::size_t blankLines = 0;
};

/// The rows of a chunk of `text`.
Framer rowsOf(std::string_view text, Range chunk, const Splitter& splitter);

std::size_t countLines(std::string_view text);

/// The separator that Excel's `sep=;` line names. Empty if the text does not start with one.
std::string_view announcedSeparator(std::string_view text);

/// Whether the row holds line breaks, and each of its lines would have as many cells if quotes meant nothing.
bool mayBeSeveralRows(std::string_view row, const Splitter& splitter);

/// Cuts `text` from `begin` on into chunks, on all cores.
std::vector<Chunk> cutIntoChunks(std::string_view text, std::size_t begin, const Splitter& splitter,
                                 Progress& progress);

} // namespace shufflescope
