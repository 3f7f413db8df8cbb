#include "engine/java/library/pattern_syntax.h"

#include "engine/java/library/strings.h"
#include "engine/java/syntax/budget.h"

#include <re2/re2.h>

namespace shufflescope::java {
namespace {

/// Java's classes of characters, as the inside of a [set] of RE2's.
constexpr auto javaClasses = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\\d", "\\d"},
    {"\\D", "\\D"},
    {"\\w", "\\w"},
    {"\\W", "\\W"},
    {"\\s", "[:space:]"},
    {"\\S", "[:^space:]"},
    {"\\h", "\\t\\x{180e}\\p{Zs}"},
    {"\\p{Alpha}", "[:alpha:]"},
    {"\\p{Alnum}", "[:alnum:]"},
    {"\\p{Digit}", "[:digit:]"},
    {"\\p{Lower}", "[:lower:]"},
    {"\\p{Upper}", "[:upper:]"},
    {"\\p{Punct}", "[:punct:]"},
    {"\\p{Space}", "[:space:]"},
    {"\\p{Blank}", "[:blank:]"},
    {"\\P{Alpha}", "[:^alpha:]"},
    {"\\P{Alnum}", "[:^alnum:]"},
});

/// Each of its parsing methods says whether what it took can match empty text.
class Translator {
public:
    explicit Translator(std::string_view source) : source_(source), rest_(source) {}

    Re2Pattern translate() {
        static const RE2 flags(R"(\(\?(?:i|s|is|si)\))");
        const std::string_view given = take(flags);
        result_.text = given;
        result_.needsAscii = ignoresCase_ = given.find('i') != std::string_view::npos;
        dotTakesAll_ = given.find('s') != std::string_view::npos;
        alternatives(0);
        if (!rest_.empty())
            failOnPattern(source_, Tr::tr("a bracket has no partner"));
        return result_;
    }

private:
    /// Takes what `token` matches at the start of the rest, if it does.
    std::string_view take(const RE2& token) {
        re2::StringPiece after(rest_.data(), rest_.size());
        const std::string_view taken =
            rest_.substr(0, RE2::Consume(&after, token) ? rest_.size() - after.size() : 0);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool copyMatch(const RE2& token) {
        const std::string_view taken = take(token);
        result_.text += taken;
        return !taken.empty();
    }

    bool replace(std::string_view text, std::string_view with) {
        if (!rest_.starts_with(text))
            return false;
        rest_.remove_prefix(text.size());
        result_.text += with;
        return true;
    }

    bool copy(std::string_view text) { return replace(text, text); }

    [[noreturn]] void refuseRest() const {
        failOnPattern(source_, rest_.empty()
                                   ? Tr::tr("a bracket has no partner")
                                   : fill(Tr::tr("the part from \"%1\" is wrong, or not in the subset"),
                                          excerpt(rest_, 10)));
    }

    bool alternatives(std::size_t depth) {
        if (depth > budget::nesting)
            refuseRest();
        bool anyEmpty = false;
        do {
            bool empty = true;
            while (!rest_.empty() && rest_[0] != '|' && rest_[0] != ')')
                empty = repetition(depth) && empty;
            anyEmpty = anyEmpty || empty;
        } while (copy("|"));
        return anyEmpty;
    }

    bool repetition(std::size_t depth) {
        static const RE2 quantifier(R"((?:[*+?]|\{(?:0|[1-9]\d{0,3})(?:,(?:0|[1-9]\d{0,3})?)?\})\??)");
        const bool empty = atom(depth);
        const std::string_view count = take(quantifier);
        // The two stop going round an empty match at different moments.
        if (empty && !count.empty() && count[0] != '?')
            failOnPattern(source_, Tr::tr("it repeats something that can be empty"));
        result_.text += count;
        return empty || count.starts_with('*') || count.starts_with('?') || count.starts_with("{0");
    }

    bool atom(std::size_t depth) {
        static const RE2 namedGroup(R"(\(\?<[A-Za-z][A-Za-z0-9]*>)");
        static const RE2 quoted(R"((?s)\\Q.+?(?:\\E|\z))");
        if (copy("^") || copy("\\A") || copy("\\z"))
            return true;
        if (copy("$"))
            return result_.hasDollar = true;
        if (copy("\\b") || copy("\\B"))
            return result_.needsAscii = true;
        if (!take(namedGroup).empty())
            result_.text += '(';
        else if (!copy("(?:") && !copy("(")) {
            const bool taken = replace(".", dotTakesAll_ ? "." : R"([^\n\r\x{85}\x{2028}\x{2029}])") || set() ||
                               characterClass("[", "]") ||
                               (!rest_.starts_with("\\Q\\E") && copyMatch(quoted)) || character("*+?{");
            if (!taken)
                refuseRest();
            return false;
        }
        const bool empty = alternatives(depth + 1);
        if (!copy(")"))
            refuseRest();
        return empty;
    }

    bool set() {
        if (!copy("[^") && !copy("["))
            return false;
        do {
            if (rest_.starts_with("&&") || rest_.starts_with('['))
                failOnPattern(source_, Tr::tr("sets within sets are not supported"));
            if (characterClass("", ""))
                continue;
            if (!character("]"))
                refuseRest();
            if (!rest_.starts_with("-]") && copy("-") && !character("[]&"))
                refuseRest();
        } while (!copy("]"));
        return true;
    }

    bool characterClass(std::string_view before, std::string_view after) {
        static const RE2 category(R"(\\[pP](?:[LMNPSZ]|\{[LMNPSZ][a-z]?\}))");
        if (ignoresCase_ && (rest_.starts_with("\\p") || rest_.starts_with("\\P")))
            refuseRest();
        for (const auto& [java, re2] : javaClasses)
            if (replace(java, std::string(before).append(re2).append(after)))
                return true;
        return copyMatch(category);
    }

    /// One character that stands for itself, unless it is among the `special` ones.
    bool character(std::string_view special) {
        static const RE2 escaped(R"(\\(?:[tnrfa]|x[0-7][[:xdigit:]]|[[:punct:] ]))");
        static const RE2 coded(R"(\\(?:u(?:[0-9a-cA-CeEfF][[:xdigit:]]|[dD][0-7])|x)[[:xdigit:]]{2})");
        if (copyMatch(escaped))
            return true;
        if (rest_.empty() || special.find(rest_[0]) != std::string_view::npos ||
            (ignoresCase_ && rest_[0] == '\\'))
            return false;
        if (const std::string_view code = take(coded); !code.empty()) {
            result_.text.append("\\x{").append(code.substr(2)) += '}';
            return true;
        }
        std::string_view after = rest_;
        return takeCodePoint(after) != '\\' && copy(rest_.substr(0, rest_.size() - after.size()));
    }

    std::string_view source_;
    std::string_view rest_;
    Re2Pattern result_;
    bool ignoresCase_ = false;
    bool dotTakesAll_ = false;
};

} // namespace

void failOnPattern(std::string_view source, const QString& why) {
    throwJava("PatternSyntaxException",
              fill(Tr::tr("\"%1\" cannot be used as a regular expression (%2)."), excerpt(source), why));
}

Re2Pattern translatePattern(std::string_view source) {
    constexpr std::size_t longest = 10'000;
    if (source.size() > longest)
        failOnPattern(source, Tr::tr("it is too long"));
    requireWholePairs(source);
    if (!isAscii(source) && (source.starts_with("(?i") || source.starts_with("(?si")))
        failOnPattern(source, Tr::tr("Java's (?i) ignores case only in ASCII"));
    return Translator(source).translate();
}

} // namespace shufflescope::java
