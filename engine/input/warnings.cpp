#include "engine/input/warnings.h"

#include "engine/base/text.h"
#include "engine/input/guessing/footers.h"
#include "engine/input/guessing/order_fields.h"
#include "engine/input/parsing/framing.h"
#include "engine/job/edits.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr std::size_t judgedRows = 1000;

/// Such as 5 kg or 9:05.
bool isQuantity(std::string_view cell) {
    cell.remove_prefix(cell.starts_with('-') ? 1 : 0);
    const std::size_t unit = cell.find_first_not_of("0123456789.,:");
    return !cell.empty() && isDigit(cell[0]) &&
           cell.find_first_of("0123456789", unit) == std::string_view::npos;
}

/// The first row whose cell keeps a column of numbers or dates from being read as such.
std::optional<RowId> oddRow(const Table& table, const Column& column) {
    const auto cellAt = [&](std::size_t row) {
        return table.isBad(RowId(row)) ? std::string_view() : trimmed(column.text(row));
    };
    std::size_t filled = 0;
    std::size_t numeric = 0;
    for (std::size_t row = 0; row < std::min(judgedRows, column.size()); ++row) {
        const std::string_view cell = cellAt(row);
        filled += isMissingMark(cell) ? 0 : 1;
        numeric += isNumberOrDate(cell) || isQuantity(cell) ? 1 : 0;
    }
    for (std::size_t row = 0; 2 * numeric > filled && row < column.size(); ++row)
        if (const std::string_view cell = cellAt(row); !isMissingMark(cell) && !isNumberOrDate(cell))
            return RowId(row);
    return std::nullopt;
}

std::optional<Error> titleDoubt(const Table& table, std::size_t file) {
    const FileLayout& layout = table.layout(file);
    if (table.input().skip || layout.header.empty())
        return std::nullopt;
    const SourceFile& source = table.source().files[file];
    const std::string_view text = table.source().text(source.text);
    Framer above(text, {0, static_cast<std::size_t>(layout.headerLine.data() - text.data())}, table.splitter());
    Frame title;
    if (!above.next(title) || !announcedSeparator(text).empty())
        return std::nullopt;
    return Error(
        fill(Tr::tr("\"%1\" was taken for a title, and the rows start below line %2. If that is wrong, set "
                    "input.skip or input.header."),
             excerpt(title.text), layout.linesAbove),
        {.file = source.path, .line = title.line + 1});
}

std::optional<Error> unitsDoubt(const Table& table, std::size_t file) {
    const FileLayout& layout = table.layout(file);
    Framer framer(layout.headerLine, {0, layout.headerLine.size()}, table.splitter());
    Frame row;
    if (!framer.next(row) || !framer.next(row) ||
        row.text.find_first_not_of("-=:+|,; \t") == std::string_view::npos)
        return std::nullopt;
    return Error(fill(Tr::tr("\"%1\" was taken for part of the header. If it is data, set input.header to "
                             "false and input.skip to %2."),
                      excerpt(row.text), layout.linesAbove - 1),
                 {.file = table.source().files[file].path, .line = layout.linesAbove});
}

std::optional<Error> footerDoubt(const Table& table, std::size_t file) {
    const SourceFile& source = table.source().files[file];
    const std::string_view text = table.source().text(source.text);
    const std::string_view footer =
        text.substr(endOfRows(text, table.layout(file), table.input(), table.splitter()));
    if (footer.empty())
        return std::nullopt;
    return Error(
        fill(Tr::tr("\"%1\" was taken for a footer, not a record. If it is data, set input.skip to the "
                    "number of lines above the header."),
             excerpt(footer.substr(0, footer.find_last_not_of("\r\n") + 1))),
        {.file = source.path});
}

/// The first cell that an order field cannot rank, or whose unit is not that of the cells before it.
std::optional<Error> orderDoubt(const Table& table, std::size_t field, std::size_t order) {
    const QString name = excerpt(table.input().fields[field].name);
    const bool numbers = table.input().fields[order].type != Type::Date;
    std::optional<std::string_view> usualUnit;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const std::string_view cell = table.isBad(RowId(row)) ? "" : trimmed(table.field(field).text(row));
        if (isMissingMark(cell))
            continue;
        if (table.field(order).at(row).missing())
            return Error(fill(Tr::tr("\"%1\" is not a number or a date, so it sorts after those in \"%2\"."),
                              excerpt(cell), name),
                         table.placeOf(RowId(row)));
        const std::string_view unit = trimmed(cell.substr(withoutUnit(cell).size()));
        if (!numbers || unit.empty() || secondsOfClock(cell))
            continue;
        if (usualUnit.value_or(unit) != unit)
            return Error(fill(Tr::tr("\"%1\" sorts by its numbers alone, although \"%2\" follows some and "
                                     "\"%3\" others."),
                              name, excerpt(*usualUnit), excerpt(unit)),
                         table.placeOf(RowId(row)));
        usualUnit = unit;
    }
    return std::nullopt;
}

} // namespace

std::vector<Error> doubtsAbout(const Table& table, const Names& guessedSortFields) {
    std::vector<Error> doubts;
    // The files of a folder are usually alike, so one speaks for all.
    for (const auto doubtAbout : {titleDoubt, unitsDoubt, footerDoubt}) {
        std::optional<Error> doubt;
        for (std::size_t file = 0; file < table.source().files.size() && !doubt; ++file)
            doubt = doubtAbout(table, file);
        if (doubt)
            doubts.push_back(*doubt);
    }
    for (std::size_t index = 0; index < table.input().fields.size(); ++index) {
        const FieldSpec& field = table.input().fields[index];
        if (field.type != Type::Text || !contains(guessedSortFields, field.name))
            continue;
        if (const FieldSpec* order = orderFieldOf(table.input(), field.name)) {
            if (const auto doubt =
                    orderDoubt(table, index, static_cast<std::size_t>(order - table.input().fields.data())))
                doubts.push_back(*doubt);
        } else if (const std::optional<RowId> row = oddRow(table, table.field(index)))
            doubts.emplace_back(
                fill(Tr::tr("\"%1\" is not a number or a date, so \"%2\" sorts as text: 10 comes before 9."),
                     excerpt(table.field(index).text(*row)), excerpt(field.name)),
                table.placeOf(*row));
    }
    return doubts;
}

} // namespace shufflescope
