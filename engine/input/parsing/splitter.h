#pragma once

#include "engine/input/parsing/plan.h"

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

/// Cuts a line into columns, for the csv, split and regex formats. One Splitter can serve many threads.
class Splitter {
public:
    explicit Splitter(Dialect dialect);
    /// `rule` is the separator, or the pattern.
    Splitter(Format format, std::string rule) : Splitter(Dialect{format, std::move(rule)}) {}

    SplitFault split(std::string_view line, Cells& cells) const;

    Dialect dialect() const { return {format_, rule_, skipInitialSpace_}; }
    Format format() const { return format_; }
    const std::string& separator() const { return rule_; }

    /// The names of a pattern's groups, in order. Groups without a name have an empty one.
    Names groupNames() const;

    /// Whether a line of CSV ends within a quoted cell. `quoted` says that it starts within one.
    SplitFault checkQuotes(std::string_view line, bool quoted) const;

private:
    /// Where the next cell starts, given the offset after a closing quote: npos if something other than the
    /// separator follows, and `line.size() + 1` at the end of the line.
    std::size_t afterQuotedCell(std::string_view line, std::size_t offset) const;
    std::size_t afterSeparator(std::string_view line, std::size_t separator) const;
    std::size_t findSeparator(std::string_view line, std::size_t from) const;
    /// The first quote that opens a cell, from the start of a cell on.
    std::size_t findOpeningQuote(std::string_view line, std::size_t cell) const;
    SplitFault splitOnSeparator(std::string_view line, Cells& cells) const;
    SplitFault match(std::string_view line, Cells& cells) const;

    Format format_;
    std::string rule_;
    bool skipInitialSpace_;
    std::shared_ptr<const re2::RE2> regex_;
};

} // namespace shufflescope
