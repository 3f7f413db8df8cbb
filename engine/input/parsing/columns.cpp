#include "engine/input/parsing/columns.h"

#include "engine/base/text.h"

#include <algorithm>

namespace shufflescope {

ColumnFinder::ColumnFinder(const Names& header, QString file) : header_(header), file_(std::move(file)) {
    for (std::size_t column = 0; column < header.size(); ++column) {
        exact_.emplace(header[column], column);
        loose_.emplace(looseName(header[column]), column);
    }
}

bool ColumnFinder::isUnique(const std::string& heading) const {
    const auto [first, end] = exact_.equal_range(heading);
    return first != end && std::next(first) == end;
}

std::size_t ColumnFinder::find(const FieldSpec& field, std::size_t place) const {
    if (const auto* number = std::get_if<std::size_t>(&field.column))
        return *number - 1;
    const auto* named = std::get_if<std::string>(&field.column);
    const std::string& name = named ? *named : field.name;
    std::optional<std::size_t> column;
    if (const auto exact = exact_.find(name); exact != exact_.end())
        column = exact->second;
    else if (const auto loose = loose_.find(looseName(name)); loose != loose_.end())
        column = loose->second;
    if (column && !isUnique(header_[*column]))
        throw settingError("input.fields",
                           fill(Tr::tr("%1 has several columns named \"%2\". Give the column's number."), file_,
                                excerpt(name)),
                           field.name);
    if (column || (!named && std::ranges::all_of(header_, &std::string::empty)))
        return column.value_or(place);
    QString hint = suggestion(name, header_);
    if (hint.isEmpty() && !header_.empty())
        hint = fill(Tr::tr("Its columns are: %1."), excerpt(join(header_, ", "), 300));
    throw settingError("input.fields",
                       fill(Tr::tr("%1 has no column \"%2\". %3"), file_, excerpt(name), hint).trimmed(),
                       field.name);
}

std::size_t findColumn(const FieldSpec& field, std::size_t place, const Names& header, const QString& file) {
    return ColumnFinder(header, file).find(field, place);
}

} // namespace shufflescope
