#pragma once

#include "engine/job/job.h"

#include <bit>
#include <cstring>
#include <deque>

namespace re2 {
class RE2;
}

namespace shufflescope {

/// The pieces of one line. They stay valid until it is used for the next line.
struct Cells {
    std::vector<std::string_view> texts;
    std::deque<std::string> unescaped; ///< Cells that held a doubled quote.
    /// Columns from this one on are only counted, so their doubled quotes may stay.
    std::size_t firstUnused = std::string_view::npos;
};

enum class SplitFault { None, OpenQuote, TextAfterQuote, NoMatch };

/// string_view::find, but without a call where the byte is near, as the end of a cell usually is.
inline std::size_t findNear(std::string_view text, char byte, std::size_t from) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    for (int words = 0; std::endian::native == std::endian::little && words < 3 && from + 8 <= text.size();
         ++words, from += 8) {
        std::uint64_t word = 0;
        std::memcpy(&word, text.data() + from, 8);
        word ^= ones * static_cast<std::uint8_t>(byte);
        if (const std::uint64_t zeros = (word - ones) & ~word & ones << 7; zeros != 0)
            return from + static_cast<std::size_t>(std::countr_zero(zeros)) / 8;
    }
    return text.find(byte, from);
}

/// The offset of the quote that closes the one at `open`, or npos. A doubled quote closes nothing.
std::size_t closingQuote(std::string_view text, std::size_t open);

/// Cuts a line into columns, for the csv, split and regex formats. One Splitter can serve many threads.
class Splitter {
public:
    /// `rule` is the separator, or the pattern.
    Splitter(Format format, std::string rule);

    SplitFault split(std::string_view line, Cells& cells) const;

    Format format() const { return format_; }
    const std::string& separator() const { return rule_; }

    /// The names of a pattern's groups, in order. Groups without a name have an empty one.
    Names groupNames() const;

    /// Where the next cell starts, given the offset after a closing quote: npos if something other than the
    /// separator follows, and `text.size() + 1` at the end of the line.
    std::size_t afterQuotedCell(std::string_view text, std::size_t offset) const;

    std::size_t findSeparator(std::string_view line, std::size_t from) const {
        return rule_.size() == 1 ? findNear(line, rule_[0], from) : line.find(rule_, from);
    }

private:
    SplitFault splitOnSeparator(std::string_view line, Cells& cells) const;
    SplitFault match(std::string_view line, Cells& cells) const;

    Format format_;
    std::string rule_;
    std::shared_ptr<const re2::RE2> regex_;
};

} // namespace shufflescope
