#include "engine/java/library/strings.h"

#include <algorithm>
#include <cstring>

namespace shufflescope::java {
namespace {

int byteAt(std::string_view text, std::size_t index) {
    return static_cast<unsigned char>(text[index]);
}

bool continuesAt(std::string_view text, std::size_t index) {
    return index < text.size() && (byteAt(text, index) & 0xC0) == 0x80;
}

std::uint64_t wordAt(std::string_view text, std::size_t index) {
    std::uint64_t word = 0;
    std::memcpy(&word, text.data() + index, sizeof word);
    return word;
}

std::size_t commonPrefix(std::string_view a, std::string_view b) {
    const std::size_t size = std::min(a.size(), b.size());
    std::size_t i = 0;
    for (; i + 8 <= size; i += 8)
        if (const std::uint64_t difference = wordAt(a, i) ^ wordAt(b, i); difference != 0) {
            if constexpr (std::endian::native == std::endian::little)
                return i + static_cast<std::size_t>(std::countr_zero(difference)) / 8;
            break;
        }
    while (i < size && a[i] == b[i])
        ++i;
    return i;
}

class UnitReader {
public:
    explicit UnitReader(std::string_view text) : rest_(text) {}

    bool done() const { return rest_.empty() && low_ == 0; }
    char16_t next() {
        if (low_ != 0)
            return std::exchange(low_, u'\0');
        const char32_t point = takeCodePoint(rest_);
        if (!QChar::requiresSurrogates(point))
            return static_cast<char16_t>(point);
        low_ = QChar::lowSurrogate(point);
        return QChar::highSurrogate(point);
    }
    std::int32_t countRest() {
        std::int32_t count = 0;
        for (; !done(); next())
            ++count;
        return count;
    }

private:
    std::string_view rest_;
    char16_t low_ = 0;
};

std::int32_t compareUnits(std::string_view a, std::string_view b) {
    UnitReader left(a);
    UnitReader right(b);
    while (!left.done() && !right.done())
        if (const int difference = left.next() - right.next(); difference != 0)
            return difference;
    return left.countRest() - right.countRest();
}

constexpr std::size_t surrogateBytes = 3;

/// Whether the two meet in the middle of a surrogate pair.
bool splitsPair(std::string_view head, std::string_view tail) {
    return tail.size() >= surrogateBytes && byteAt(tail, 0) == 0xED && byteAt(tail, 1) >= 0xB0 &&
           head.size() >= surrogateBytes && byteAt(head, head.size() - surrogateBytes) == 0xED;
}

std::size_t findHalfPair(std::string_view text, std::size_t from = 0) {
    while ((from = text.find('\xED', from)) != std::string_view::npos &&
           (from + surrogateBytes > text.size() || byteAt(text, from + 1) < 0xA0))
        ++from;
    return from;
}

[[noreturn]] void failOnHalfPair() {
    fail(
        Tr::tr("Java works here on half of a character such as an emoji (a surrogate pair), which a job's Java "
               "cannot do."));
}

} // namespace

bool hasHalfPair(std::string_view text) {
    return findHalfPair(text) != std::string_view::npos;
}

void requireWholePairs(std::string_view text) {
    if (hasHalfPair(text))
        failOnHalfPair();
}

void refuseCutInPair(std::string_view rest) {
    if (!rest.empty() && QChar::requiresSurrogates(takeCodePoint(rest)))
        failOnHalfPair();
}

Cell encodable(Frame& frame, const Cell& text) {
    std::string_view rest = text.text();
    frame.spendOnCopy(rest.size());
    if (!hasHalfPair(rest))
        return text;
    frame.scratch.clear();
    for (std::size_t at = 0; (at = findHalfPair(rest)) != std::string_view::npos;) {
        frame.scratch.append(rest.substr(0, at)) += '?';
        rest.remove_prefix(at + surrogateBytes);
    }
    return frame.heap.copy(frame.scratch += rest);
}

bool isAscii(std::string_view text) {
    unsigned char all = 0;
    for (const char byte : text)
        all |= static_cast<unsigned char>(byte);
    return all < 0x80;
}

bool isJavaWhitespace(char16_t unit) {
    const bool excepted = unit == 0x85 || unit == 0xA0 || unit == 0x2007 || unit == 0x202F;
    return (unit >= 0x1C && unit <= 0x1F) || (QChar::isSpace(unit) && !excepted);
}

std::string_view javaTrimmed(std::string_view text) {
    while (!text.empty() && byteAt(text, 0) <= ' ')
        text.remove_prefix(1);
    while (!text.empty() && byteAt(text, text.size() - 1) <= ' ')
        text.remove_suffix(1);
    return text;
}

char32_t takeCodePoint(std::string_view& text) {
    const int lead = byteAt(text, 0);
    std::size_t size = 4;
    if (lead < 0xC2 || lead > 0xF4)
        size = 1;
    else if (lead < 0xE0)
        size = 2;
    else if (lead < 0xF0)
        size = 3;
    auto point = static_cast<char32_t>(size == 1 ? lead : lead & (0x7F >> size));
    std::size_t taken = 1;
    for (; taken < size && continuesAt(text, taken); ++taken)
        point = point << 6 | static_cast<char32_t>(byteAt(text, taken) & 0x3F);
    text.remove_prefix(taken);
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    const bool valid = size == 1 ? lead < 0x80 : taken == size && point >= least[size] && point <= 0x10FFFF;
    return valid ? point : U'\uFFFD';
}

void decodeUnits(std::string_view text, std::u16string& units) {
    units.clear();
    for (UnitReader reader(text); !reader.done();)
        units += reader.next();
}

void appendUnits(std::u16string_view units, std::string& text) {
    for (std::size_t i = 0; i < units.size(); ++i) {
        char32_t point = units[i];
        if (QChar::isHighSurrogate(point) && i + 1 < units.size() && QChar::isLowSurrogate(units[i + 1]))
            point = QChar::surrogateToUcs4(static_cast<char16_t>(point), units[++i]);
        int following = 3;
        if (point < 0x80)
            following = 0;
        else if (point < 0x800)
            following = 1;
        else if (point < 0x10000)
            following = 2;
        constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
        text += static_cast<char>(leads[following] | point >> (6 * following));
        for (int rest = following - 1; rest >= 0; --rest)
            text += static_cast<char>(0x80 | (point >> (6 * rest) & 0x3F));
    }
}

Units::Units(Frame& frame, const Cell& text) : bytes_(text.text()) {
    constexpr std::size_t quickerToLook = 16;
    if (bytes_.size() <= quickerToLook && isAscii(bytes_))
        return;
    UnitCache& cache = frame.unitCache;
    // A string that has grown in place needs only its new end looked at.
    const bool grown = cache.text.data() == bytes_.data() && cache.ascii && cache.text.size() < bytes_.size();
    if (cache.text.data() != bytes_.data() || cache.text.size() != bytes_.size()) {
        const std::string_view unseen = bytes_.substr(grown ? cache.text.size() : 0);
        const bool ascii = isAscii(unseen);
        if (ascii) {
            frame.spendOnCopy(unseen.size());
        } else {
            frame.spend(bytes_.size());
            decodeUnits(bytes_, cache.units);
        }
        cache.text = bytes_;
        cache.ascii = ascii;
    }
    wide_ = cache.ascii ? nullptr : &cache.units;
}

Cell stringOfUnits(Frame& frame, std::u16string_view units) {
    frame.spend(4 + units.size());
    frame.scratch.clear();
    appendUnits(units, frame.scratch);
    return frame.heap.copy(frame.scratch);
}

Cell stringOfCodePoint(Frame& frame, std::int64_t point) {
    const auto units = QChar::fromUcs4(static_cast<char32_t>(point));
    return stringOfUnits(frame, {units.begin(), units.end()});
}

Cell substring(Frame& frame, const Cell& text, std::int64_t begin, std::int64_t end) {
    const Units units(frame, text);
    if (begin < 0 || begin > end || end > units.size())
        throwJava("StringIndexOutOfBoundsException", fill(Tr::tr("begin %1, end %2, length %3, in \"%4\"."),
                                                          begin, end, units.size(), excerpt(text.text())));
    return units.ascii() ? text.sharing(text.text().substr(begin, end - begin))
                         : stringOfUnits(frame, units.wide().substr(begin, end - begin));
}

Cell concatenate(Frame& frame, Cell head, const Cell& tail) {
    if (head.size == 0 || tail.size == 0)
        return head.size == 0 ? tail : head;
    if (splitsPair(head.text(), tail.text())) {
        frame.spend(head.size + tail.size);
        decodeUnits(std::string(head.text()).append(tail.text()), frame.wideScratch);
        return stringOfUnits(frame, frame.wideScratch);
    }
    frame.spendOnCopy(tail.size);
    if (Heap::extend(head, tail.text()))
        return head;
    frame.spend(4 + head.size / 16);
    return frame.heap.join(head.text(), tail.text());
}

Cell stringOf(Frame& frame, const Cell& value, JavaType type) {
    if (type.isNullable() && value.isNull())
        return Cell::ofText("null");
    switch (type.base) {
    case Base::String: return value;
    case Base::Builder: return value.items[0];
    case Base::Boolean: return Cell::ofText(value.whole != 0 ? "true" : "false");
    case Base::Char: {
        const auto unit = static_cast<char16_t>(value.whole);
        return stringOfUnits(frame, {&unit, 1});
    }
    default: {
        const bool real = type.base == Base::Double;
        frame.spend(real ? 30 : 6);
        std::array<char, maxPrintedNumber> digits{};
        const auto number = real ? Value::ofDouble(value.real) : Value::of(Kind::Long, value.whole);
        return frame.heap.copy({digits.data(), print(number, digits.data())});
    }
    }
}

std::int32_t compareStrings(Frame& frame, std::string_view a, std::string_view b) {
    std::size_t same = commonPrefix(a, b);
    frame.spendOnCopy(same);
    if (same == a.size() && same == b.size())
        return 0;
    if (same < a.size() && same < b.size() && (byteAt(a, same) | byteAt(b, same)) < 0x80)
        return byteAt(a, same) - byteAt(b, same);
    while (same > 0 && (continuesAt(a, same) || continuesAt(b, same)))
        --same;
    frame.spendOnText(std::max(a.size(), b.size()) - same);
    return compareUnits(a.substr(same), b.substr(same));
}

std::int32_t compareBytes(Frame& frame, std::string_view a, std::string_view b) {
    const std::size_t same = commonPrefix(a, b);
    frame.spendOnCopy(same);
    return same < a.size() && same < b.size() ? byteAt(a, same) - byteAt(b, same)
                                              : static_cast<std::int32_t>(std::ssize(a) - std::ssize(b));
}

std::int32_t hashString(std::string_view text) {
    std::uint32_t hash = 0;
    for (UnitReader reader(text); !reader.done();)
        hash = 31 * hash + reader.next();
    return static_cast<std::int32_t>(hash);
}

} // namespace shufflescope::java
