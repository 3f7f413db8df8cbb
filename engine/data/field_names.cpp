#include "engine/data/field_names.h"

#include "engine/base/text.h"

#include <algorithm>

namespace shufflescope {

SortField SortField::parse(std::string_view text) {
    text = trimmed(text);
    if (const std::size_t blank = text.find_last_of(" \t"); blank != std::string_view::npos) {
        const std::string_view word = text.substr(blank + 1);
        const bool descending = equalsIgnoringCase(word, "desc") || equalsIgnoringCase(word, "descending");
        if (descending || equalsIgnoringCase(word, "asc") || equalsIgnoringCase(word, "ascending"))
            return {std::string(trimmed(text.substr(0, blank))), descending};
    }
    return {std::string(text), false};
}

Names namesOf(const std::vector<SortField>& fields) {
    Names names(fields.size());
    std::ranges::transform(fields, names.begin(), &SortField::name);
    return names;
}

bool contains(const Names& names, std::string_view name) {
    return std::ranges::find(names, name) != names.end();
}

} // namespace shufflescope
