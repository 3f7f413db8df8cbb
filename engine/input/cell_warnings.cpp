#include "engine/input/cell_warnings.h"

#include "engine/base/text.h"
#include "engine/input/parsing/order_cells.h"
#include "engine/job/edits.h"

#include <algorithm>
#include <chrono>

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

/// The first cell that an order field cannot rank, or whose unit is not that of the cells before it.
std::optional<Error> orderWarning(const Table& table, std::size_t field, std::size_t order) {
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

/// Why a cell of only digits and marks, such as 1.10.12 or 99-12-31, may not be meant as text.
QString otherMeaningOf(std::string_view cell) {
    if (cell.find_first_not_of("0123456789./-") != std::string_view::npos)
        return {};
    const auto isDate = [&](std::optional<DateOrder> order) {
        Value value;
        return CellParser(Type::Date, {}, {.dateOrder = order}).parse(cell, value) != CellFault::NotOfType;
    };
    const auto points = std::ranges::count(cell, '.');
    if (points == 2 || (points == 0 && !isDate(std::nullopt) && isDate(DateOrder::YearFirst)))
        return Tr::tr("\"%1\" sorts as text: 10 comes before 9. If cells such as \"%2\" are dates, set "
                      "input.date_order.");
    return points > 2 ? Tr::tr("\"%1\" sorts as text, so within cells such as \"%2\", 10 comes before 9.")
                      : QString();
}

std::optional<Error> digitsWarning(const Table& table, std::size_t field) {
    const Column& column = table.field(field);
    for (std::size_t row = 0; row < std::min(judgedRows, column.size()); ++row) {
        const std::string_view cell = table.isBad(RowId(row)) ? "" : trimmed(column.text(row));
        if (const QString sentence = otherMeaningOf(cell); !sentence.isEmpty())
            return Error(fill(sentence, excerpt(table.input().fields[field].name), excerpt(cell)),
                         table.placeOf(RowId(row)));
    }
    return std::nullopt;
}

std::optional<Error> textSortWarning(const Table& table, std::size_t field) {
    const std::vector<FieldSpec>& fields = table.input().fields;
    if (const FieldSpec* order = orderFieldOf(table.input(), fields[field].name))
        return orderWarning(table, field, static_cast<std::size_t>(order - fields.data()));
    if (std::optional<Error> warning = digitsWarning(table, field))
        return warning;
    const std::optional<RowId> row = oddRow(table, table.field(field));
    if (!row)
        return std::nullopt;
    return Error(fill(Tr::tr("\"%1\" is not a number or a date, so \"%2\" sorts as text: 10 comes before 9."),
                      excerpt(table.field(field).text(*row)), excerpt(fields[field].name)),
                 table.placeOf(*row));
}

/// Whether some of the dates, but not all, lie so far ahead that they may be meant for the century before.
bool spansTwoCenturies(const Column& dates) {
    using namespace std::chrono;
    const auto startOf = [](year y) {
        return microseconds(sys_days(y / January / 1).time_since_epoch()).count();
    };
    bool early = false;
    bool late = false;
    for (std::size_t row = 0; row < dates.size(); ++row) {
        early = early || (!dates.isMissing(row) && dates.cells()[row] < startOf(2040y));
        late = late || (!dates.isMissing(row) && dates.cells()[row] >= startOf(2040y));
    }
    return early && late;
}

std::optional<Error> dateWarning(const Table& table, std::size_t index, bool guessed) {
    const FieldSpec& field = table.input().fields[index];
    const Clues clues = table.clues(index);
    const auto about = [&](const QString& sentence) {
        const auto text = std::ranges::find_if(table.input().fields, [&](const FieldSpec& other) {
            return &other == &field ||
                   (other.column == field.column && orderFieldOf(table.input(), other.name) == &field);
        });
        return Error(fill(sentence, excerpt(text->name)), {.file = table.placeOf(RowId(0)).file});
    };
    if (!table.input().dateOrder && (clues & (clue::shortYear | clue::notYearFirst)) == clue::shortYear)
        return about(
            Tr::tr("The dates in \"%1\" were read with the year last, but it may as well come first. Set "
                   "input.date_order to \"ymd\", \"dmy\" or \"mdy\"."));
    if ((clues & clue::shortYear) != 0 && spansTwoCenturies(table.field(index)))
        return about(
            Tr::tr("In \"%1\", the years 00 to 68 were read as 2000 to 2068, and 69 to 99 as 1969 to 1999."));
    if ((clues & clue::noYear) != 0)
        return about(Tr::tr("Dates in \"%1\" have no year, so January always comes before December."));
    // A guess chooses a plain date only where the finer digits decide nothing.
    if ((clues & clue::rounded) != 0 && !guessed && field.pattern != orderPattern)
        return about(Tr::tr("A date holds microseconds, so the finer digits in \"%1\" are dropped. To sort by "
                            "them, give the field pattern = \"*\"."));
    return std::nullopt;
}

/// A cell such as 1.250 that only other columns could explain.
std::optional<Error> decimalWarning(const Table& table, std::size_t field) {
    constexpr std::size_t rowsLookedAt = 200;
    CellParser parser(Type::Double, {}, {});
    std::optional<std::pair<RowId, std::string>> open;
    for (std::size_t row = 0; row < std::min(rowsLookedAt, table.rowCount()); ++row) {
        if (table.isBad(RowId(row)))
            continue;
        const RowParser parsed = table.reparse(RowId(row));
        Value value;
        parser.parse(parsed.cell(field), value);
        if (!open && leavesDecimalOpen(parser.clues()))
            open.emplace(RowId(row), parsed.cell(field));
    }
    if (!open || !leavesDecimalOpen(parser.clues()) ||
        (table.plan().decimalShown == Decimal::Point && open->second.find(',') == std::string::npos))
        return std::nullopt;
    return Error(
        fill(Tr::tr("\"%1\" was read as %2, but its mark may mean something else. Set input.decimal to "
                    "\".\" or \",\"."),
             excerpt(open->second), toString(table.field(field).at(open->first))),
        table.placeOf(open->first));
}

} // namespace

std::vector<Error> cellWarnings(const Table& table, const GuessedSettings& guessed) {
    std::vector<Error> warnings;
    const std::vector<FieldSpec>& fields = table.input().fields;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const FieldSpec& field = fields[index];
        const bool sorted = contains(guessed.sortFields, field.name);
        std::optional<Error> warning;
        if (field.type == Type::Text) {
            if (sorted)
                warning = textSortWarning(table, index);
        } else if (field.type == Type::Date) {
            if (sorted || guessed.sortFields.empty())
                warning = dateWarning(table, index, sorted);
        } else if (sorted && guessed.decimal && table.plan().decimalShown) {
            warning = decimalWarning(table, index);
        }
        if (warning)
            warnings.push_back(*warning);
    }
    return warnings;
}

} // namespace shufflescope
