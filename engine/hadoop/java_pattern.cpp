#include "engine/hadoop/java_pattern.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <map>

namespace shufflescope::hadoop {
namespace {

constexpr char32_t lastCharacter = 0x10FFFF;
/// A class file holds a string of up to 65,535 bytes, and spends six on some characters that have four here.
constexpr std::size_t longestPattern = 40'000;

[[noreturn]] void refusePattern(const QString& why) {
    throw settingError("input.pattern", why);
}

void requireShort(std::size_t bytes) {
    if (bytes > longestPattern)
        refusePattern(Tr::tr("With its classes spelled out, this pattern is too long for a Java string."));
}

std::string utf8Of(std::u32string_view characters) {
    return QString::fromUcs4(characters.data(), std::ssize(characters)).toStdString();
}

char32_t firstCharacter(std::string_view utf8) {
    return toQString(std::string(" ").append(utf8.substr(0, 4))).toUcs4()[1]; // Qt drops a leading U+FEFF.
}

/// Stands for the one character, in a set or outside it.
std::string escaped(char32_t character) {
    if (character < 0x10000 && !QChar::isPrint(character))
        return fmt::format("\\x{{{:X}}}", static_cast<unsigned>(character));
    const std::string text = utf8Of({&character, 1});
    return text.find_first_of("\\^$.|?*+()[]{}-&") == 0 ? '\\' + text : text;
}

/// Asks RE2 which characters an item matches, so that neither Java's classes nor its Unicode version matter.
class CharacterSets {
public:
    const std::string& javaSet(const std::string& item) {
        std::string& set = known_[item];
        if (!set.empty())
            return set;
        const std::string_view all = everyCharacter();
        const RE2 runs(item + '+', RE2::Quiet);
        std::string inside;
        std::string outside;
        std::size_t at = 0;
        for (re2::StringPiece run;
             runs.Match({all.data(), all.size()}, at, all.size(), RE2::UNANCHORED, &run, 1);) {
            const auto begin = static_cast<std::size_t>(run.data() - all.data());
            outside += rangeOf(all.substr(at, begin - at));
            inside += rangeOf(all.substr(begin, run.size()));
            at = begin + run.size();
        }
        if (inside.empty())
            return set = "(?!)";
        return set = at == all.size() && !outside.empty() ? "[^" + outside + ']' : '[' + inside + ']';
    }

private:
    static std::string rangeOf(std::string_view run) {
        if (run.empty())
            return {};
        std::size_t last = run.size() - 1;
        while ((run[last] & 0xC0) == 0x80)
            --last;
        return escaped(firstCharacter(run)) +
               (last == 0 ? "" : '-' + escaped(firstCharacter(run.substr(last))));
    }

    std::string_view everyCharacter() {
        if (everyCharacter_.empty()) {
            std::u32string characters;
            for (char32_t character = 0; character <= lastCharacter; ++character)
                if (!QChar::isSurrogate(character))
                    characters += character;
            everyCharacter_ = utf8Of(characters);
        }
        return everyCharacter_;
    }

    std::string everyCharacter_;
    std::map<std::string, std::string> known_;
};

/// A part of the pattern, in Java's spelling.
struct Term {
    std::string java;
    bool mayBeEmpty = false;
    bool captures = false;
    bool repeated = false;
};

class Translator {
public:
    explicit Translator(std::string_view pattern) : rest_(pattern.data(), pattern.size()) {}

    /// Reads to the end of the pattern or of the open group.
    Term alternatives() {
        Term whole;
        std::vector<Term> sequence;
        for (;;) {
            if (!rest_.empty() && rest_[0] != '|' && rest_[0] != ')') {
                readInto(sequence);
                continue;
            }
            whole.mayBeEmpty |= std::ranges::all_of(sequence, &Term::mayBeEmpty);
            for (const Term& term : std::exchange(sequence, {})) {
                whole.java += term.java;
                whole.captures |= term.captures;
            }
            if (!take("|"))
                return whole;
            whole.java += '|';
        }
    }

private:
    /// The flags m and s do not matter, since a line holds no line break.
    struct Flags {
        bool ignoresCase = false;
        bool swapsGreed = false;
    };

    bool take(std::string_view text) {
        const bool found = std::string_view(rest_.data(), rest_.size()).starts_with(text);
        rest_.remove_prefix(found ? text.size() : 0);
        return found;
    }

    void readInto(std::vector<Term>& sequence) {
        static const RE2 repetition(R"(([*+?]|\{(?:0|[1-9]\d{0,8})(?:,(?:0|[1-9]\d{0,8})?)?\}))");
        static const RE2 flagsAlone(R"(\(\?([imsU-]*)\))");
        static const RE2 anyCharacter("(?s)(.)");
        std::string text;
        if (!sequence.empty() && RE2::Consume(&rest_, repetition, &text)) {
            repeat(sequence.back(), text);
        } else if (RE2::Consume(&rest_, flagsAlone, &text)) {
            setFlags(text);
        } else if (take("\\Q")) {
            while (!take("\\E") && RE2::Consume(&rest_, anyCharacter, &text))
                sequence.push_back(literal(text));
        } else {
            sequence.push_back(take("(") ? group() : item());
        }
    }

    void setFlags(std::string_view letters) {
        bool on = true;
        for (const char letter : letters) {
            on = on && letter != '-';
            flags_.ignoresCase = letter == 'i' ? on : flags_.ignoresCase;
            flags_.swapsGreed = letter == 'U' ? on : flags_.swapsGreed;
        }
    }

    void repeat(Term& term, const std::string& times) {
        if (term.mayBeEmpty && times != "?")
            refusePattern(
                Tr::tr("This pattern repeats a part that can match nothing, as (a*)+ does, and Java finds "
                       "other groups then. Make that part match at least one character."));
        // Java does not undo the groups of a plain loop when it backtracks. A choice makes it take another
        // loop.
        if (term.captures && times != "?")
            term.java = "(?:" + term.java + "|(?!))";
        else if (term.repeated)
            term.java = "(?:" + term.java + ')';
        term.java += times + (take("?") != flags_.swapsGreed ? "?" : "");
        term.mayBeEmpty |= times == "*" || times == "?" || times.starts_with("{0");
        term.repeated = true;
    }

    Term group() {
        static const RE2 name(R"(\?P?<[^>]*>)");
        static const RE2 flagsWithin(R"(\?([imsU-]*):)");
        const Flags outside = flags_;
        std::string letters;
        const bool captures = RE2::Consume(&rest_, name) || !RE2::Consume(&rest_, flagsWithin, &letters);
        setFlags(letters);
        const Term inner = alternatives();
        take(")");
        flags_ = outside;
        return {(captures ? "(" : "(?:") + inner.java + ')', inner.mayBeEmpty, captures || inner.captures};
    }

    Term item() {
        static const RE2 setOrEscape(R"((?s)(\[\^?\]?(?:\[:\^?[a-z]+:\]|\\.|[^\]\\])*\])"
                                     R"(|\\[pPx]\{[^}]*\}|\\[pP].|\\x..|\\[0-7]{1,3}|\\.|.))");
        // What both read alike, as long as letter case counts.
        static const RE2 alike(R"(\\[dDwWt[:punct:]]|\[\^?(?:\\[dDwWt[:punct:]]|[^\\\[\]&^])+\])");
        if (take("^") || take("\\A"))
            return {"^", true};
        if (take("$") || take("\\z"))
            return {"$", true};
        if (take("\\b")) // Up to JDK 18, Java's \b counts é as a letter of a word.
            return {R"((?:(?<=\w)(?!\w)|(?<!\w)(?=\w)))", true};
        if (take("."))
            return {"."};
        std::string text;
        RE2::Consume(&rest_, setOrEscape, &text);
        if (text == "\\B" || text == "\\C")
            refusePattern(
                fill(Tr::tr("Here %1 can match between the bytes of one character, and in Java it cannot. "
                            "Write the pattern without it."),
                     text));
        if (text[0] != '[' && text[0] != '\\')
            return literal(text);
        return !flags_.ignoresCase && RE2::FullMatch(text, alike) ? Term{text} : spelledOut(text);
    }

    Term literal(const std::string& text) {
        const char32_t character = firstCharacter(text);
        const bool hasCase =
            QChar::toLower(character) != QChar::toUpper(character) || QChar::isLower(character);
        return flags_.ignoresCase && hasCase ? spelledOut(text) : Term{escaped(character)};
    }

    Term spelledOut(const std::string& item) {
        const std::string& set = sets_.javaSet((flags_.ignoresCase ? "(?i:" : "(?:") + item + ')');
        spelled_ += set.size();
        requireShort(spelled_);
        return {set};
    }

    re2::StringPiece rest_;
    Flags flags_;
    CharacterSets sets_;
    std::size_t spelled_ = 0;
};

} // namespace

std::string javaPattern(std::string_view pattern) {
    requireShort(pattern.size());
    std::string java = Translator(pattern).alternatives().java;
    requireShort(java.size());
    return java;
}

} // namespace shufflescope::hadoop
