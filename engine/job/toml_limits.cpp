#include "engine/job/toml_limits.h"

#include "engine/base/error.h"
#include "engine/base/limits.h"
#include "engine/base/text.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// The index of the last byte of the string that starts at `at`, or past the text if it has no end.
std::size_t endOfString(std::string_view text, std::size_t at) {
    const char quote = text[at];
    const std::string triple(3, quote);
    const bool multiline = text.substr(at).starts_with(triple);
    for (at += multiline ? 3 : 1; at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"')
            ++at;
        else if (!multiline && text[at] == quote)
            return at;
        else if (multiline && text.substr(at).starts_with(triple))
            return text.find_first_not_of(quote, at) - 1; // The string itself may end in quotes.
    }
    return text.size();
}

} // namespace

void checkTomlLimits(std::string_view text, const QString& path) {
    std::size_t keyParts = 1;
    std::size_t tables = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto refuse = [&](const QString& cause, std::size_t limit) {
            const auto line = static_cast<std::size_t>(std::ranges::count(text.substr(0, at), '\n')) + 1;
            throw Error(fill(cause, grouped(limit)), {.file = path, .line = line});
        };
        switch (text[at]) {
        case '"':
        case '\'': at = endOfString(text, at); break;
        case '#': at = text.find('\n', at) - 1; break;
        case '.': ++keyParts, ++tables; break;
        case '[': ++tables; break;
        case '=':
        case ',':
        case '\n': keyParts = 1; break;
        default: break;
        }
        if (keyParts > limits::tomlKeyParts)
            refuse(Tr::tr("A key can have at most %1 parts between dots."), limits::tomlKeyParts);
        if (tables > limits::tomlTables)
            refuse(Tr::tr("A job or lesson file can have at most %1 tables and lists."), limits::tomlTables);
    }
}

} // namespace shufflescope
