#pragma once

#include "engine/java/library/pattern_syntax.h"
#include "engine/java/running/frame.h"

namespace re2 {
class RE2;
}

namespace shufflescope::java {

/// A regular expression of Java's, run by RE2 so that a match takes linear time.
class Pattern {
public:
    explicit Pattern(std::string_view source);
    ~Pattern();

    /// The pattern that an argument holds, compiled now unless it is a constant or the same as last time.
    static const Pattern& of(Frame& frame, const Cell& argument);

    bool matches(Frame& frame, std::string_view text) const;
    Cell split(Frame& frame, const Cell& text, std::int64_t limit) const;
    Cell replace(Frame& frame, const Cell& text, std::string_view replacement, bool all) const;

private:
    class Search;

    void requireAgreement(Frame& frame, std::string_view text) const;

    std::string source_;
    Re2Pattern translated_;
    std::optional<char> literal_; ///< Most separators are one plain character, which needs no RE2.
    std::size_t overshoot_ = 0;   ///< In 64ths: how much of the text after a match its search pays for.
    std::unique_ptr<const re2::RE2> regex_;
};

} // namespace shufflescope::java
