#include "engine/input/exact_order.h"

#include "engine/base/text.h"
#include "engine/input/parsing/dates.h"
#include "engine/input/parsing/numbers.h"
#include "engine/input/parsing/order_cells.h"

#include <algorithm>

namespace shufflescope {
namespace {

struct Entry {
    std::int64_t value;
    RowId row;
};

/// Calls `visit` with each set of good rows that share a value, in the order of the values.
void forEachValue(const Table& table, const Column& column, Progress& progress,
                  const std::function<void(std::span<const Entry>)>& visit) {
    requireMemory(column.size() * sizeof(Entry));
    std::vector<Entry> entries;
    entries.reserve(column.size());
    for (std::size_t row = 0; row < column.size(); ++row)
        if (!column.isMissing(row) && !table.isBad(RowId(row)))
            entries.push_back({column.cells()[row], RowId(row)});
    std::ranges::sort(entries, [&](const Entry& a, const Entry& b) {
        progress.throwIfCancelled();
        return a.value < b.value;
    });
    for (auto first = entries.begin(); first != entries.end();) {
        progress.throwIfCancelled();
        const auto end =
            std::find_if(first, entries.end(), [&](const Entry& e) { return e.value != first->value; });
        visit({first, end});
        first = end;
    }
}

/// What orders a cell among those that have the same value.
ExactNumber allDigits(const Table& table, std::size_t field, std::string_view cell) {
    cell = trimmed(cell);
    if (table.input().fields[field].type == Type::Date)
        return {.sign = 1, .digits = std::string(beyondMicroseconds(cell))};
    const std::optional<Decimal> decimal = table.spelling(field).decimal;
    const ExactNumber whole = parseExactly(cell, decimal);
    return whole.sign != 0 ? whole : parseExactly(withoutUnit(cell), decimal);
}

bool hasSeveralMissingMarks(const Table& table, const Column& values, const Column& texts) {
    std::optional<std::string_view> mark;
    for (std::size_t row = 0; row < values.size(); ++row) {
        if (!values.isMissing(row) || table.isBad(RowId(row)))
            continue;
        const std::string_view cell = trimmed(texts.text(row));
        if (mark.value_or(cell) != cell)
            return true;
        mark = cell;
    }
    return false;
}

} // namespace

ColumnPtr orderExactly(const Table& table, std::size_t field, Progress& progress) {
    const Column& rounded = table.field(field);
    ColumnBuilder builder(table.input().fields[field].type, rounded.size(), table.source().bytes);
    ColumnBuilder::Writer writer = builder.writer({0, rounded.size()});
    for (std::size_t row = 0; row < rounded.size(); ++row)
        writer.set(row, rounded.at(row));

    std::map<std::size_t, RowParser> parsers;
    std::vector<Value> values(table.input().fields.size());
    const auto digitsOf = [&](RowId row) {
        const std::size_t file = table.fileOf(row);
        if (!parsers.contains(file))
            parsers.emplace(file, table.parserFor(file));
        RowParser& parser = parsers.at(file);
        parser.parse(table.text(row), false, values.data());
        return allDigits(table, field, parser.cell(field));
    };
    std::int64_t last = std::numeric_limits<std::int64_t>::min();
    std::vector<std::pair<ExactNumber, RowId>> tied;
    forEachValue(table, rounded, progress, [&](std::span<const Entry> entries) {
        tied.clear();
        for (const Entry& entry : entries) {
            progress.throwIfCancelled();
            tied.emplace_back(entries.size() > 1 ? digitsOf(entry.row) : ExactNumber(), entry.row);
        }
        std::ranges::sort(tied, [](const auto& a, const auto& b) { return a.first < b.first; });
        for (std::size_t i = 0; i < tied.size(); ++i) {
            if (i == 0 || tied[i].first != tied[i - 1].first)
                last = std::max(last + 1, entries[0].value);
            writer.set(tied[i].second, Value::of(rounded.kind(), last));
        }
    });
    builder.merge(std::move(writer));
    return builder.finish(progress);
}

bool mergesCells(const Table& table, std::size_t field, std::size_t texts, Distinct distinct,
                 Progress& progress) {
    const Column& cells = table.field(texts);
    bool merges = distinct == Distinct::Cells && hasSeveralMissingMarks(table, table.field(field), cells);
    forEachValue(table, table.field(field), progress, [&](std::span<const Entry> entries) {
        const std::string_view first = trimmed(cells.text(entries[0].row));
        merges = merges || std::ranges::any_of(entries, [&](const Entry& entry) {
                     const std::string_view cell = trimmed(cells.text(entry.row));
                     return cell != first && (distinct != Distinct::Numbers ||
                                              allDigits(table, field, cell) != allDigits(table, field, first));
                 });
    });
    return merges;
}

} // namespace shufflescope
