#pragma once

#include "engine/java/running/frame.h"
#include "engine/java/syntax/types.h"

/// Java's strings count UTF-16 units, while columns and cells hold UTF-8.
namespace shufflescope::java {

bool isAscii(std::string_view text);
bool isJavaWhitespace(char16_t unit);
/// Without the blanks and control characters at its ends, as String.trim gives it.
std::string_view javaTrimmed(std::string_view text);
/// A byte that is not UTF-8 becomes U+FFFD, as it does in Text.toString().
void decodeUnits(std::string_view text, std::u16string& units);
void appendUnits(std::u16string_view units, std::string& text);
/// The character that `text` starts with, which is taken off it.
char32_t takeCodePoint(std::string_view& text);

bool hasHalfPair(std::string_view text);
/// Fails on half a surrogate pair, for a method that works on whole characters here and on halves in Java.
void requireWholePairs(std::string_view text);
/// Fails if `rest` starts with a surrogate pair, in the middle of which Java would find empty text too.
void refuseCutInPair(std::string_view rest);
/// As a Text holds it: half a surrogate pair becomes a question mark.
Cell encodable(Frame& frame, const Cell& text);

/// A string's units by index. Valid until the next one is made.
class Units {
public:
    Units(Frame& frame, const Cell& text);

    bool ascii() const { return wide_ == nullptr; }
    std::int64_t size() const { return ascii() ? std::ssize(bytes_) : std::ssize(*wide_); }
    char16_t operator[](std::int64_t index) const {
        return ascii() ? static_cast<char16_t>(bytes_[index]) : (*wide_)[index];
    }
    /// Unless it is ASCII.
    std::u16string_view wide() const { return *wide_; }

private:
    std::string_view bytes_;
    const std::u16string* wide_ = nullptr;
};

Cell stringOfUnits(Frame& frame, std::u16string_view units);
Cell stringOfCodePoint(Frame& frame, std::int64_t point);
Cell substring(Frame& frame, const Cell& text, std::int64_t begin, std::int64_t end);
Cell concatenate(Frame& frame, Cell head, const Cell& tail);
/// String.valueOf, of a scalar, a string or a builder.
Cell stringOf(Frame& frame, const Cell& value, JavaType type);

std::int32_t compareStrings(Frame& frame, std::string_view a, std::string_view b);
/// Text.compareTo.
std::int32_t compareBytes(Frame& frame, std::string_view a, std::string_view b);
std::int32_t hashString(std::string_view text);

} // namespace shufflescope::java
