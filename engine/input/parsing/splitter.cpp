#include "engine/input/parsing/splitter.h"

#include "engine/base/text.h"

#include <re2/re2.h>

#include <bit>
#include <cstring>

namespace shufflescope {
namespace {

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

void splitOnBlanks(std::string_view line, Cells& cells) {
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::size_t begin = at;
        while (at < line.size() && !isBlank(line[at]))
            ++at;
        if (at > begin)
            cells.texts.emplace_back(line.data() + begin, at - begin);
    }
}

/// For aligned columns whose cells may hold single blanks.
void splitOnGaps(std::string_view line, Cells& cells) {
    for (line = trimmed(line); !line.empty();) {
        const std::size_t end = std::min(line.find("  "), line.size());
        cells.texts.push_back(line.substr(0, end));
        line = trimmed(line.substr(end));
    }
}

std::string_view unescape(std::string_view quoted, Cells& cells) {
    if (cells.texts.size() >= cells.firstUnused || quoted.find('"') == std::string_view::npos)
        return quoted;
    std::string& text = cells.unescaped.emplace_back();
    for (std::size_t i = 0; i < quoted.size(); i += quoted[i] == '"' ? 2 : 1)
        text += quoted[i];
    return text;
}

/// The offset of the quote that closes a cell whose text goes on at `from`, or std::string_view::npos. A
/// doubled quote closes nothing.
std::size_t closingQuote(std::string_view line, std::size_t from) {
    std::size_t quote = findNear(line, '"', from);
    while (quote != std::string_view::npos && quote + 1 < line.size() && line[quote + 1] == '"')
        quote = findNear(line, '"', quote + 2);
    return quote;
}

} // namespace

Splitter::Splitter(Dialect dialect)
    : format_(dialect.format), rule_(std::move(dialect.rule)), skipInitialSpace_(dialect.skipInitialSpace) {
    if (format_ != Format::Regex)
        return;
    // Java writes a named group (?<name>…), and RE2 (?P<name>…).
    std::string pattern = rule_;
    RE2::GlobalReplace(&pattern, R"((^|[^\\])\(\?<([A-Za-z]))", R"(\1(?P<\2)");
    regex_ = std::make_shared<RE2>(pattern, RE2::Quiet);
    if (!regex_->ok())
        throw settingError("input.pattern", fill(Tr::tr("The pattern is not valid: %1"), regex_->error()));
}

Names Splitter::groupNames() const {
    Names names(static_cast<std::size_t>(regex_->NumberOfCapturingGroups()));
    for (const auto& [name, group] : regex_->NamedCapturingGroups())
        names[group - 1] = name;
    return names;
}

inline std::size_t Splitter::findSeparator(std::string_view line, std::size_t from) const {
    return rule_.size() == 1 ? findNear(line, rule_[0], from) : line.find(rule_, from);
}

inline std::size_t Splitter::afterSeparator(std::string_view line, std::size_t separator) const {
    std::size_t cell = separator + rule_.size();
    while (cell < line.size() && line[cell] == ' ' && skipInitialSpace_)
        ++cell;
    return cell;
}

std::size_t Splitter::afterQuotedCell(std::string_view line, std::size_t offset) const {
    for (; offset < line.size(); ++offset) {
        if (line[offset] == rule_[0] && (rule_.size() == 1 || line.substr(offset).starts_with(rule_)))
            return afterSeparator(line, offset);
        if (!isBlank(line[offset]))
            return std::string_view::npos;
    }
    return line.size() + 1;
}

std::size_t Splitter::findOpeningQuote(std::string_view line, std::size_t cell) const {
    if (rule_.size() > 1) {
        while (cell < line.size() && line[cell] != '"')
            cell = afterSeparator(line, std::min(findSeparator(line, cell), line.size()));
        return cell < line.size() ? cell : std::string_view::npos;
    }
    // With a separator of one byte, the bytes before a quote show whether it starts a cell.
    for (std::size_t quote = findNear(line, '"', cell); quote != std::string_view::npos;
         quote = findNear(line, '"', quote + 1)) {
        std::size_t start = quote;
        while (skipInitialSpace_ && start > cell && line[start - 1] == ' ')
            --start;
        if (quote == cell || (start > cell && line[start - 1] == rule_[0]))
            return quote;
    }
    return std::string_view::npos;
}

SplitFault Splitter::checkQuotes(std::string_view line, bool quoted) const {
    for (std::size_t at = 0; at <= line.size(); quoted = false) {
        if (!quoted) {
            const std::size_t open = findOpeningQuote(line, at);
            if (open == std::string_view::npos)
                break;
            at = open + 1;
        }
        const std::size_t close = closingQuote(line, at);
        if (close == std::string_view::npos)
            return SplitFault::OpenQuote;
        at = afterQuotedCell(line, close + 1);
        if (at == std::string_view::npos)
            return SplitFault::TextAfterQuote;
    }
    return SplitFault::None;
}

SplitFault Splitter::split(std::string_view line, Cells& cells) const {
    cells.texts.clear();
    if (!cells.unescaped.empty())
        cells.unescaped.clear();
    if (format_ == Format::Regex)
        return match(line, cells);
    if (format_ == Format::Csv || rule_[0] != ' ' || (rule_ != " " && rule_ != "  "))
        return splitOnSeparator(line, cells);
    (rule_.size() == 1 ? splitOnBlanks : splitOnGaps)(line, cells);
    return SplitFault::None;
}

SplitFault Splitter::splitOnSeparator(std::string_view line, Cells& cells) const {
    for (std::size_t at = 0; at <= line.size();) {
        // A quote counts only at the start of a cell, so 24" stays as it is.
        if (format_ == Format::Csv && at < line.size() && line[at] == '"') {
            const std::size_t close = closingQuote(line, at + 1);
            if (close == std::string_view::npos)
                return SplitFault::OpenQuote;
            cells.texts.push_back(unescape(line.substr(at + 1, close - at - 1), cells));
            at = afterQuotedCell(line, close + 1);
            if (at == std::string_view::npos)
                return SplitFault::TextAfterQuote;
        } else {
            const std::size_t end = std::min(findSeparator(line, at), line.size());
            cells.texts.emplace_back(line.data() + at, end - at);
            at = afterSeparator(line, end);
        }
    }
    return SplitFault::None;
}

SplitFault Splitter::match(std::string_view line, Cells& cells) const {
    thread_local std::vector<re2::StringPiece> groups;
    groups.resize(static_cast<std::size_t>(regex_->NumberOfCapturingGroups()) + 1);
    if (!regex_->Match({line.data(), line.size()}, 0, line.size(), RE2::UNANCHORED, groups.data(),
                       static_cast<int>(groups.size())))
        return SplitFault::NoMatch;
    for (std::size_t i = 1; i < groups.size(); ++i)
        cells.texts.emplace_back(groups[i].data(), groups[i].size());
    return SplitFault::None;
}

} // namespace shufflescope
