#include "engine/java/library/library.h"
#include "engine/java/library/pattern.h"
#include "engine/java/library/strings.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

using enum Base;
using Arguments = const Cell*;
constexpr JavaType strings{String, Shape::Array};
constexpr std::size_t nowhere = std::string_view::npos;

/// Searches one candidate at a time, and pays for each, since a search can take quadratic time.
template <class View>
std::size_t findIn(Frame& frame, View text, View part, std::size_t from, bool backwards = false) {
    if (part.empty())
        return std::min(from, text.size());
    for (std::size_t at = from;; backwards ? --at : ++at) {
        const std::size_t start = std::min(at, text.size());
        at = backwards ? text.rfind(part[0], at) : text.find(part[0], at);
        const std::size_t farEnd = backwards ? 0 : text.size();
        const std::size_t reached = at != nowhere ? at : farEnd;
        frame.spendOnCopy(std::max(start, reached) - std::min(start, reached) + part.size());
        if (at == nowhere || text.substr(at).starts_with(part))
            return at;
        if (backwards && at == 0)
            return nowhere;
    }
}

template <Base Sought, bool Backwards, bool HasStart>
Cell indexOf(Frame& frame, Arguments x) {
    if ((Sought == Int && (x[1].whole < 0 || x[1].whole > QChar::LastValidCodePoint)) ||
        (Backwards && HasStart && x[2].whole < 0))
        return Cell::ofWhole(-1);
    const Cell part = Sought == Int ? stringOfCodePoint(frame, x[1].whole) : x[1];
    constexpr std::size_t usualStart = Backwards ? nowhere : 0;
    const std::size_t from = HasStart ? std::max<std::int64_t>(x[2].whole, 0) : usualStart;
    const Units units(frame, x[0]);
    if (units.ascii())
        return Cell::ofWhole(
            static_cast<std::int64_t>(findIn(frame, x[0].text(), part.text(), from, Backwards)));
    frame.spend(part.size);
    decodeUnits(part.text(), frame.wideScratch);
    return Cell::ofWhole(static_cast<std::int64_t>(
        findIn<std::u16string_view>(frame, units.wide(), frame.wideScratch, from, Backwards)));
}

Cell length(Frame& frame, Arguments x) {
    return Cell::ofWhole(Units(frame, x[0]).size());
}

Cell charAt(Frame& frame, Arguments x) {
    const Units units(frame, x[0]);
    if (x[1].whole < 0 || x[1].whole >= units.size())
        throwJava("StringIndexOutOfBoundsException", fill(Tr::tr("index %1, length %2, in \"%3\"."), x[1].whole,
                                                          units.size(), excerpt(x[0].text())));
    return Cell::ofWhole(units[x[1].whole]);
}

Cell substringFrom(Frame& frame, Arguments x) {
    return substring(frame, x[0], x[1].whole, Units(frame, x[0]).size());
}

Cell toCharArray(Frame& frame, Arguments x) {
    const Units units(frame, x[0]);
    const Cell array = frame.heap.array(static_cast<std::size_t>(units.size()));
    frame.spend(array.size);
    for (std::uint32_t i = 0; i < array.size; ++i)
        array.items[i] = Cell::ofWhole(units[i]);
    return array;
}

QString qStringOf(Frame& frame, const Cell& text) {
    frame.spend(30 + 2 * std::size_t{text.size});
    decodeUnits(text.text(), frame.wideScratch);
    return QStringView(frame.wideScratch).toString();
}

Cell stringOfView(Frame& frame, QStringView text) {
    return stringOfUnits(frame, {text.utf16(), static_cast<std::size_t>(text.size())});
}

/// A capital sigma that ends a word has a lower case of its own, which Qt does not give it.
QString withFinalSigmas(QString text) {
    for (qsizetype i = 1; i < text.size(); ++i)
        if (text[i] == u'Σ' && text[i - 1].isLetter() && (i + 1 == text.size() || !text[i + 1].isLetter()))
            text[i] = u'ς';
    return text;
}

template <bool Upper>
Cell inCase(Frame& frame, Arguments x) {
    if (!isAscii(x[0].text())) {
        const QString text = qStringOf(frame, x[0]);
        return stringOfView(frame, Upper ? text.toUpper() : withFinalSigmas(text).toLower());
    }
    frame.spendOnText(x[0].size);
    frame.scratch = x[0].text();
    for (char& c : frame.scratch)
        c = isLetter(c) ? static_cast<char>(Upper ? c & ~0x20 : c | 0x20) : c;
    return frame.heap.copy(frame.scratch);
}

Cell compareIgnoringCase(Frame& frame, Arguments x) {
    std::string_view a = x[0].text();
    std::string_view b = x[1].text();
    frame.spend(2 + std::max(a.size(), b.size()));
    const auto takeFolded = [](std::string_view& text) {
        const char32_t point = takeCodePoint(text);
        if (point < 0x80)
            return static_cast<std::int64_t>(isLetter(static_cast<char>(point)) ? point | 0x20 : point);
        return static_cast<std::int64_t>(QChar::toLower(QChar::toUpper(point)));
    };
    while (!a.empty() && !b.empty())
        if (const std::int64_t difference = takeFolded(a) - takeFolded(b); difference != 0)
            return Cell::ofWhole(difference);
    return Cell::ofWhole(compareStrings(frame, a, b));
}

Cell trim(Frame& frame, Arguments x) {
    const std::string_view rest = javaTrimmed(x[0].text());
    frame.spendOnText(x[0].size - rest.size());
    return x[0].sharing(rest);
}

Cell strip(Frame& frame, Arguments x) {
    const QString text = qStringOf(frame, x[0]);
    QStringView rest = text;
    while (!rest.empty() && isJavaWhitespace(rest.front().unicode()))
        rest = rest.sliced(1);
    while (!rest.empty() && isJavaWhitespace(rest.back().unicode()))
        rest.chop(1);
    return stringOfView(frame, rest);
}

Cell replaceText(Frame& frame, Arguments x) {
    std::string_view rest = x[0].text();
    const std::string_view old = x[1].text();
    requireWholePairs(old);
    requireWholePairs(x[2].text());
    if (x[2].size == 0) // Two halves could meet.
        requireWholePairs(rest);
    std::string& result = frame.scratch;
    result.clear();
    for (std::size_t at = 0; (at = findIn(frame, rest, old, 0)) != nowhere;) {
        frame.spendOnCopy(x[2].size);
        Heap::requireStringSize(result.append(rest.substr(0, at)).append(x[2].text()).size());
        rest.remove_prefix(at + old.size());
        if (old.empty() && rest.empty())
            break;
        if (const std::string_view before = rest; old.empty()) {
            refuseCutInPair(rest);
            takeCodePoint(rest);
            result += before.substr(0, before.size() - rest.size());
        }
    }
    return frame.heap.copy(result += rest);
}

Cell replaceChar(Frame& frame, Arguments x) {
    const std::array texts{x[0], stringOf(frame, x[1], Char), stringOf(frame, x[2], Char)};
    return replaceText(frame, texts.data());
}

Cell repeat(Frame& frame, Arguments x) {
    if (x[1].whole < 0)
        throwJava("IllegalArgumentException", fill(Tr::tr("the count %1 is negative."), x[1].whole));
    const std::size_t size = x[0].size * static_cast<std::size_t>(x[1].whole);
    Heap::requireStringSize(size);
    requireWholePairs(x[0].text());
    frame.spendOnText(size);
    for (frame.scratch.clear(); frame.scratch.size() < size;)
        frame.scratch += x[0].text();
    return frame.heap.copy(frame.scratch);
}

Cell joinArray(Frame& frame, Arguments x) {
    Cell joined = Cell::ofText("");
    frame.spend(2 * std::size_t{x[1].size});
    for (std::size_t i = 0; i < x[1].size; ++i)
        joined = concatenate(frame, i == 0 ? joined : concatenate(frame, joined, x[0]),
                             stringOf(frame, x[1].items[i], String));
    return joined;
}

template <bool AtEnd>
Cell hasAffix(Frame& frame, Arguments x) {
    frame.spendOnCopy(x[1].size);
    requireWholePairs(x[1].text());
    return Cell::ofBool(AtEnd ? x[0].text().ends_with(x[1].text()) : x[0].text().starts_with(x[1].text()));
}

template <bool All>
Cell replacePattern(Frame& frame, Arguments x) {
    return Pattern::of(frame, x[1]).replace(frame, x[0], x[2].text(), All);
}

/// A String method, on a builder's contents.
template <LibraryFunction Function, std::size_t Count>
Cell onContents(Frame& frame, Arguments x) {
    std::array<Cell, Count> arguments;
    std::copy_n(x, Count, arguments.begin());
    arguments[0] = x[0].items[0];
    return Function(frame, arguments.data());
}

/// Puts `text` in place of the builder's units from `begin` to `end`.
Cell splice(Frame& frame, const Cell& builder, std::int64_t begin, std::int64_t end, const Cell& text) {
    Cell& contents = builder.items[0];
    const Cell head = substring(frame, contents, 0, begin);
    const Cell tail = substring(frame, contents, end, Units(frame, contents).size());
    contents = concatenate(frame, concatenate(frame, head, text), tail);
    return builder;
}

Cell setLength(Frame& frame, Arguments x) {
    const std::int64_t size = Units(frame, x[0].items[0]).size();
    const std::array padding{Cell::ofText({"\0", 1}),
                             Cell::ofWhole(std::max<std::int64_t>(x[1].whole - size, 0))};
    return splice(frame, x[0], std::min(x[1].whole, size), size, repeat(frame, padding.data()));
}

Cell reverse(Frame& frame, Arguments x) {
    std::string_view rest = x[0].items[0].text();
    frame.spend(2 * rest.size());
    frame.wideScratch.clear();
    while (!rest.empty()) {
        const auto units = QChar::fromUcs4(takeCodePoint(rest));
        frame.wideScratch.append(std::reverse_iterator(units.end()), std::reverse_iterator(units.begin()));
    }
    std::reverse(frame.wideScratch.begin(), frame.wideScratch.end());
    x[0].items[0] = stringOfUnits(frame, frame.wideScratch);
    return x[0];
}

// clang-format off
Cell isEmpty(Frame&, Arguments x) { return Cell::ofBool(x[0].size == 0); }
Cell substringBetween(Frame& frame, Arguments x) { return substring(frame, x[0], x[1].whole, x[2].whole); }

constexpr auto stringEntries = std::to_array<LibraryEntry>({
    {"String", "length", Int, {String}, length},
    {"String", "isEmpty", Boolean, {String}, isEmpty},
    {"String", "isBlank", Boolean, {String}, [](Frame& frame, Arguments x) { return Cell::ofBool(strip(frame, x).size == 0); }},
    {"String", "charAt", Char, {String, Int}, charAt},
    {"String", "toCharArray", {Char, Shape::Array}, {String}, toCharArray},
    {"String", "substring", String, {String, Int}, substringFrom},
    {"String", "substring", String, {String, Int, Int}, substringBetween},
    {"String", "compareTo", Int, {String, String}, [](Frame& frame, Arguments x) {
        return Cell::ofWhole(compareStrings(frame, x[0].text(), x[1].text())); }},
    {"String", "compareToIgnoreCase", Int, {String, String}, compareIgnoringCase},
    {"String", "equalsIgnoreCase", Boolean, {String, String}, [](Frame& frame, Arguments x) {
        return Cell::ofBool(compareIgnoringCase(frame, x).whole == 0); }},
    {"String", "hashCode", Int, {String}, [](Frame& frame, Arguments x) {
        frame.spend(x[0].size);
        return Cell::ofWhole(hashString(x[0].text())); }},
    {"String", "startsWith", Boolean, {String, String}, hasAffix<false>},
    {"String", "endsWith", Boolean, {String, String}, hasAffix<true>},
    {"String", "contains", Boolean, {String, String}, [](Frame& frame, Arguments x) {
        return Cell::ofBool(indexOf<String, false, false>(frame, x).whole >= 0); }},
    {"String", "indexOf", Int, {String, String}, indexOf<String, false, false>},
    {"String", "indexOf", Int, {String, Int}, indexOf<Int, false, false>},
    {"String", "indexOf", Int, {String, String, Int}, indexOf<String, false, true>},
    {"String", "indexOf", Int, {String, Int, Int}, indexOf<Int, false, true>},
    {"String", "lastIndexOf", Int, {String, String}, indexOf<String, true, false>},
    {"String", "lastIndexOf", Int, {String, Int}, indexOf<Int, true, false>},
    {"String", "lastIndexOf", Int, {String, String, Int}, indexOf<String, true, true>},
    {"String", "lastIndexOf", Int, {String, Int, Int}, indexOf<Int, true, true>},
    {"String", "toLowerCase", String, {String}, inCase<false>},
    {"String", "toUpperCase", String, {String}, inCase<true>},
    {"String", "trim", String, {String}, trim},
    {"String", "strip", String, {String}, strip},
    {"String", "concat", String, {String, String}, [](Frame& frame, Arguments x) { return concatenate(frame, x[0], x[1]); }},
    {"String", "repeat", String, {String, Int}, repeat},
    {"String", "replace", String, {String, String, String}, replaceText},
    {"String", "replace", String, {String, Char, Char}, replaceChar},
    {"String", "replaceAll", String, {String, Regex, String}, replacePattern<true>},
    {"String", "replaceFirst", String, {String, Regex, String}, replacePattern<false>},
    {"String", "matches", Boolean, {String, Regex}, [](Frame& frame, Arguments x) {
        return Cell::ofBool(Pattern::of(frame, x[1]).matches(frame, x[0].text())); }},
    {"String", "split", strings, {String, Regex}, [](Frame& frame, Arguments x) {
        return Pattern::of(frame, x[1]).split(frame, x[0], 0); }},
    {"String", "split", strings, {String, Regex, Int}, [](Frame& frame, Arguments x) {
        return Pattern::of(frame, x[1]).split(frame, x[0], x[2].whole); }},
    {"String.", "join", String, {String, strings}, joinArray},

    {"Text", "compareTo", Int, {String, String}, [](Frame& frame, Arguments x) {
        return Cell::ofWhole(compareBytes(frame, x[0].text(), x[1].text())); }},
    {"Text", "hashCode", Int, {String}, [](Frame& frame, Arguments x) {
        frame.spendOnText(x[0].size);
        return Cell::ofWhole(hashCode(shufflescope::Value::ofText(x[0].text()))); }},
    {"Text", "getLength", Int, {String}, [](Frame&, Arguments x) { return Cell::ofWhole(x[0].size); }},

    {"StringBuilder", "append", Builder, {Builder, String}, [](Frame& frame, Arguments x) {
        x[0].items[0] = concatenate(frame, x[0].items[0], x[1]);
        return x[0]; }},
    {"StringBuilder", "insert", Builder, {Builder, Int, String}, [](Frame& frame, Arguments x) {
        return splice(frame, x[0], x[1].whole, x[1].whole, x[2]); }},
    {"StringBuilder", "deleteCharAt", Builder, {Builder, Int}, [](Frame& frame, Arguments x) {
        return splice(frame, x[0], x[1].whole, x[1].whole + 1, Cell::ofText("")); }},
    {"StringBuilder", "setLength", Void, {Builder, Int}, setLength},
    {"StringBuilder", "reverse", Builder, {Builder}, reverse},
    {"StringBuilder", "length", Int, {Builder}, onContents<length, 1>},
    {"StringBuilder", "isEmpty", Boolean, {Builder}, onContents<isEmpty, 1>},
    {"StringBuilder", "charAt", Char, {Builder, Int}, onContents<charAt, 2>},
    {"StringBuilder", "indexOf", Int, {Builder, String}, onContents<indexOf<String, false, false>, 2>},
    {"StringBuilder", "substring", String, {Builder, Int}, onContents<substringFrom, 2>},
    {"StringBuilder", "substring", String, {Builder, Int, Int}, onContents<substringBetween, 3>},
});
// clang-format on

} // namespace

std::span<const LibraryEntry> stringLibrary() {
    return stringEntries;
}

} // namespace shufflescope::java
