#include "engine/java/library/pattern.h"

#include "engine/java/library/strings.h"

#include <re2/re2.h>

namespace shufflescope::java {
namespace {

std::optional<char> literalOf(std::string_view source) {
    const bool escaped = source.size() == 2 && source[0] == '\\' && !isLetter(source[1]) && !isDigit(source[1]);
    const bool plain = source.size() == 1 && source.find_first_of(".$|()[{^?*+\\") == std::string_view::npos;
    return (escaped || plain) && isAscii(source) ? std::optional(source.back()) : std::nullopt;
}

/// A search for a*b|a reads to the end of the text before it settles for one letter.
std::size_t overshootOf(std::string_view source) {
    if (source.find_first_of("*+{") >= source.size() - 1)
        return 0;
    return source.find_first_of("|(") == std::string_view::npos ? 1 : 16;
}

std::size_t stepsToScan(const re2::RE2& regex, std::size_t bytes) {
    return 30 + bytes * (1 + static_cast<std::size_t>(regex.ProgramSize()) / 32);
}

} // namespace

/// Matcher.find: the matches from left to right.
class Pattern::Search {
public:
    static constexpr int mostGroups = 10;

    Search(const Pattern& pattern, Frame& frame, std::string_view text, bool wantsGroups)
        : pattern_(pattern), frame_(frame), text_(text.empty() ? "" : text),
          groupCount_(wantsGroups ? std::min(pattern.regex_->NumberOfCapturingGroups() + 1, mostGroups) : 1) {
        if (!pattern.literal_)
            pattern.requireAgreement(frame, text);
        if (wantsGroups && pattern.regex_->NumberOfCapturingGroups() >= mostGroups)
            failOnPattern(pattern.source_, Tr::tr("a replacement can use at most 9 groups"));
    }

    bool next() {
        if (from_ > text_.size())
            return false;
        const bool found = pattern_.literal_ ? findLiteral() : findMatch();
        if (!found)
            return false;
        from_ = end();
        if (begin() == end()) {
            std::string_view rest = text_.substr(from_);
            refuseCutInPair(rest);
            if (!rest.empty())
                takeCodePoint(rest);
            from_ = std::max(from_ + 1, text_.size() - rest.size());
        }
        return true;
    }

    std::size_t begin() const { return static_cast<std::size_t>(groups_[0].data() - text_.data()); }
    std::size_t end() const { return begin() + groups_[0].size(); }

    /// Appends the replacement, with $1 and the like filled in.
    void expand(std::string_view replacement, std::string& out) const {
        for (std::size_t i = 0; i < replacement.size(); ++i) {
            const char c = replacement[i];
            if (c != '\\' && c != '$') {
                out += c;
                continue;
            }
            if (++i == replacement.size() ||
                (c == '$' && (!isDigit(replacement[i]) || replacement[i] - '0' >= groupCount_)))
                throwJava("IllegalArgumentException",
                          fill(Tr::tr("the replacement \"%1\" has a $ without a group, or a \\ at its end."),
                               excerpt(replacement)));
            if (c == '\\') {
                out += replacement[i];
            } else {
                const re2::StringPiece& group = groups_[replacement[i] - '0'];
                frame_.spendOnCopy(group.size());
                out.append(group.begin(), group.end());
                Heap::requireStringSize(out.size());
            }
        }
    }

private:
    bool findLiteral() {
        const std::size_t found = text_.find(*pattern_.literal_, from_);
        frame_.spendOnCopy(std::min(found, text_.size()) - from_);
        if (found != std::string_view::npos)
            groups_[0] = {text_.data() + found, 1};
        return found != std::string_view::npos;
    }

    bool findMatch() {
        const bool found = pattern_.regex_->Match({text_.data(), text_.size()}, from_, text_.size(),
                                                  re2::RE2::UNANCHORED, groups_.data(), groupCount_);
        const std::size_t reached = found ? end() : text_.size();
        const std::size_t beyond = (text_.size() - reached) * pattern_.overshoot_ / 64;
        frame_.spend(stepsToScan(*pattern_.regex_, reached - from_ + beyond));
        return found;
    }

    const Pattern& pattern_;
    Frame& frame_;
    std::string_view text_;
    int groupCount_;
    std::size_t from_ = 0;
    std::array<re2::StringPiece, mostGroups> groups_;
};

Pattern::Pattern(std::string_view source)
    : source_(source), translated_(translatePattern(source)), literal_(literalOf(source)),
      overshoot_(overshootOf(source)) {
    re2::RE2::Options options;
    options.set_log_errors(false);
    options.set_max_mem(1 << 20);
    regex_ = std::make_unique<re2::RE2>(translated_.text, options);
    if (!regex_->ok())
        failOnPattern(source, excerpt(regex_->error()));
}

Pattern::~Pattern() = default;

/// Fails on text in which RE2 and Java could find different matches.
void Pattern::requireAgreement(Frame& frame, std::string_view text) const {
    frame.spendOnCopy(text.size());
    requireWholePairs(text);
    if (translated_.needsAscii && !isAscii(text))
        fail(fill(Tr::tr("A job's Java can use \\b, \\B and (?i) only on ASCII text, and \"%1\" is not."),
                  excerpt(text)));
    if (translated_.hasDollar)
        for (const std::string_view lineBreak : {"\n", "\r", "\u0085", "\u2028", "\u2029"})
            if (text.ends_with(lineBreak))
                fail(Tr::tr("This text ends in a line break, before which Java's $ matches too. Write \\z."));
}

const Pattern& Pattern::of(Frame& frame, const Cell& argument) {
    if (argument.has(Cell::Compiled))
        return *argument.pattern;
    frame.spendOnCopy(argument.size);
    if (!frame.lastPattern || frame.lastPattern->source_ != argument.text()) {
        frame.lastPattern = std::make_shared<const Pattern>(argument.text());
        frame.spend(5'000 +
                    200 * (argument.size + static_cast<std::size_t>(frame.lastPattern->regex_->ProgramSize())));
    }
    return *frame.lastPattern;
}

bool Pattern::matches(Frame& frame, std::string_view text) const {
    requireAgreement(frame, text);
    frame.spend(stepsToScan(*regex_, text.size()));
    return re2::RE2::FullMatch({text.data(), text.size()}, *regex_);
}

Cell Pattern::split(Frame& frame, const Cell& text, std::int64_t limit) const {
    const std::string_view whole = text.text();
    std::vector<std::string_view>& pieces = frame.pieces;
    pieces.clear();
    std::size_t from = 0;
    for (Search search(*this, frame, whole, false);
         (limit <= 0 || std::ssize(pieces) < limit - 1) && search.next();) {
        // An empty match at the very start makes no empty first piece.
        if (search.end() > 0)
            pieces.push_back(whole.substr(from, search.begin() - from));
        from = search.end();
    }
    const bool anyMatch = !pieces.empty();
    pieces.push_back(whole.substr(from));
    while (limit == 0 && anyMatch && !pieces.empty() && pieces.back().empty())
        pieces.pop_back();
    const Cell array = frame.heap.array(pieces.size());
    for (std::size_t i = 0; i < pieces.size(); ++i)
        array.items[i] = text.sharing(pieces[i]);
    return array;
}

Cell Pattern::replace(Frame& frame, const Cell& text, std::string_view replacement, bool all) const {
    requireWholePairs(text.text());
    requireWholePairs(replacement);
    std::string& result = frame.scratch;
    result.clear();
    std::size_t from = 0;
    for (Search search(*this, frame, text.text(), replacement.find('$') != std::string_view::npos);
         search.next();) {
        frame.spendOnText(replacement.size());
        result += text.text().substr(from, search.begin() - from);
        search.expand(replacement, result);
        Heap::requireStringSize(result.size());
        from = search.end();
        if (!all)
            break;
    }
    frame.spendOnCopy(text.size);
    return frame.heap.copy(result += text.text().substr(from));
}

} // namespace shufflescope::java
