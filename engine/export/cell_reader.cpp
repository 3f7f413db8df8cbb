#include "engine/export/cell_reader.h"

#include "engine/base/text.h"
#include "engine/input/parsing/columns.h"
#include "engine/input/parsing/unique_names.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr std::size_t absent = std::numeric_limits<std::size_t>::max();

/// Spaces after a separator are the file's style if its first row has them throughout, and else the cell's own.
bool spacesBelongToCells(const Table& table) {
    const std::optional<std::size_t> file = firstFilledFile(table.source());
    const Dialect& dialect = table.plan().dialect;
    if (!dialect.skipInitialSpace || dialect.rule.ends_with(' ') || !file || table.rowCount() == 0)
        return false;
    const std::string_view header = table.layout(*file).headerLine;
    Cells cells;
    Splitter(dialect.format, dialect.rule).split(header.empty() ? table.text(RowId(0)) : header, cells);
    return cells.texts.size() < 2 || std::any_of(cells.texts.begin() + 1, cells.texts.end(),
                                                 [](std::string_view cell) { return !cell.starts_with(' '); });
}

std::string_view withInitialSpaces(std::string_view cell, std::string_view row) {
    // A cell that was unescaped lies outside the row.
    const std::size_t offset =
        std::bit_cast<std::uintptr_t>(cell.data()) - std::bit_cast<std::uintptr_t>(row.data());
    if (offset > row.size())
        return cell;
    std::size_t begin = offset;
    while (begin > 0 && row[begin - 1] == ' ')
        --begin;
    return row.substr(begin, offset - begin + cell.size());
}

} // namespace

CellReader::CellReader(const Table& table) : table_(&table), restoresSpaces_(spacesBelongToCells(table)) {
    Columns columns{.keepsRest = true};
    std::map<std::string, std::size_t> known;
    for (const FileLayout& layout : table.plan().files) {
        std::vector<std::size_t>& places = columns.places.emplace_back();
        UniqueNames keys;
        for (std::size_t column = 0; column < layout.header.size(); ++column) {
            const auto [entry, isNew] =
                known.try_emplace(keys.take(looseName(layout.header[column])), known.size());
            if (isNew)
                columns.headings.push_back(layout.header[column]);
            places.resize(known.size(), absent);
            places[entry->second] = column;
        }
    }
    for (std::vector<std::size_t>& places : columns.places) {
        if (!places.empty())
            places.resize(known.size(), absent);
        if (std::ranges::is_sorted(places) && std::ranges::count(places, absent) == 0)
            places.clear();
    }
    columns_ = std::make_shared<const Columns>(std::move(columns));
}

CellReader::CellReader(const Table& table, const std::vector<std::size_t>& fields)
    : table_(&table), restoresSpaces_(spacesBelongToCells(table)) {
    Columns columns;
    const std::vector<FieldSpec>& specs = table.input().fields;
    for (const std::size_t field : fields)
        columns.headings.push_back(specs[field].name);
    for (std::size_t file = 0; file < table.source().files.size(); ++file) {
        const FileLayout& layout = table.layout(file);
        const ColumnFinder finder(layout.header, table.source().files[file].path);
        std::vector<std::size_t>& places = columns.places.emplace_back();
        for (const std::size_t field : fields)
            places.push_back(layout.dataBegin < layout.dataEnd ? finder.find(specs[field], field) : absent);
    }
    columns_ = std::make_shared<const Columns>(std::move(columns));
}

std::span<const Value> CellReader::read(std::size_t file, std::string_view row) {
    table_->splitter().split(row, cells_);
    const auto valueAt = [&](std::size_t column) {
        if (column >= cells_.texts.size())
            return Value();
        return Value::ofText(restoresSpaces_ ? withInitialSpaces(cells_.texts[column], row)
                                             : cells_.texts[column]);
    };
    const std::vector<std::size_t>& places = columns_->places[file];
    values_.clear();
    for (const std::size_t column : places)
        values_.push_back(valueAt(column));
    const std::size_t rest = places.empty() ? 0 : table_->layout(file).header.size();
    for (std::size_t column = rest; columns_->keepsRest && column < cells_.texts.size(); ++column)
        values_.push_back(valueAt(column));
    return values_;
}

} // namespace shufflescope
