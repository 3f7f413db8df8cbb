#include "engine/input/parsing/columns.h"

#include "engine/base/text.h"

#include <algorithm>

namespace shufflescope {
namespace {

std::optional<std::size_t> findName(const Names& header, const std::string& name) {
    auto found = std::ranges::find(header, name);
    if (found == header.end())
        found = std::ranges::find(header, looseName(name), looseName);
    return found == header.end() ? std::nullopt
                                 : std::optional(static_cast<std::size_t>(found - header.begin()));
}

} // namespace

std::size_t findColumn(const FieldSpec& field, std::size_t place, const Names& header, const QString& file) {
    if (const auto* number = std::get_if<std::size_t>(&field.column))
        return *number - 1;
    const auto* named = std::get_if<std::string>(&field.column);
    const std::string& name = named ? *named : field.name;
    const std::optional<std::size_t> column = findName(header, name);
    if (column && std::ranges::count(header, header[*column]) > 1)
        throw settingError(
            "input.fields",
            fill(Tr::tr("%1 has several columns named \"%2\". Give the column's number."), file, excerpt(name)),
            field.name);
    if (column || (!named && std::ranges::all_of(header, &std::string::empty)))
        return column.value_or(place);
    throw settingError(
        "input.fields",
        fill(Tr::tr("%1 has no column \"%2\". %3"), file, excerpt(name), suggestion(name, header)).trimmed(),
        field.name);
}

} // namespace shufflescope
