#pragma once

#include "engine/job/job.h"

#include <deque>

namespace re2 {
class RE2;
}

namespace shufflescope {

/// The pieces of one line. They stay valid until it is used for the next line.
struct Cells {
    std::vector<std::string_view> texts;
    std::deque<std::string> unescaped; ///< Cells that held a doubled quote.
};

enum class SplitFault { None, OpenQuote, TextAfterQuote, NoMatch };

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
        return rule_.size() == 1 ? line.find(rule_[0], from) : line.find(rule_, from);
    }

private:
    SplitFault splitOnSeparator(std::string_view line, Cells& cells) const;
    SplitFault match(std::string_view line, Cells& cells) const;

    Format format_;
    std::string rule_;
    std::shared_ptr<const re2::RE2> regex_;
};

} // namespace shufflescope
