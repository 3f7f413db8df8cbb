#include "engine/input/parsing/splitter.h"

#include "engine/base/text.h"

#include <re2/re2.h>

namespace shufflescope {
namespace {

constexpr std::size_t npos = std::string_view::npos;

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
    if (cells.texts.size() >= cells.firstUnused || quoted.find('"') == npos)
        return quoted;
    std::string& text = cells.unescaped.emplace_back();
    for (std::size_t i = 0; i < quoted.size(); i += quoted[i] == '"' ? 2 : 1)
        text += quoted[i];
    return text;
}

} // namespace

std::size_t closingQuote(std::string_view text, std::size_t open) {
    std::size_t quote = findNear(text, '"', open + 1);
    while (quote != npos && quote + 1 < text.size() && text[quote + 1] == '"')
        quote = findNear(text, '"', quote + 2);
    return quote;
}

Splitter::Splitter(Format format, std::string rule) : format_(format), rule_(std::move(rule)) {
    if (format != Format::Regex)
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

std::size_t Splitter::afterQuotedCell(std::string_view text, std::size_t offset) const {
    for (;; ++offset) {
        if (offset == text.size() || text[offset] == '\n' || text[offset] == '\r')
            return text.size() + 1;
        if (text[offset] == rule_[0] && (rule_.size() == 1 || text.substr(offset).starts_with(rule_)))
            return offset + rule_.size();
        if (!isBlank(text[offset]))
            return npos;
    }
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
            const std::size_t close = closingQuote(line, at);
            if (close == npos)
                return SplitFault::OpenQuote;
            cells.texts.push_back(unescape(line.substr(at + 1, close - at - 1), cells));
            at = afterQuotedCell(line, close + 1);
            if (at == npos)
                return SplitFault::TextAfterQuote;
        } else {
            const std::size_t end = std::min(findSeparator(line, at), line.size());
            cells.texts.emplace_back(line.data() + at, end - at);
            at = end + rule_.size();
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
