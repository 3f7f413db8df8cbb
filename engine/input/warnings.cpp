#include "engine/input/warnings.h"

#include "engine/base/text.h"
#include "engine/input/cell_warnings.h"
#include "engine/input/parsing/framing.h"

#include <QStringList>

#include <algorithm>
#include <set>

namespace shufflescope {
namespace {

/// The place of a part of a file's text.
Place placeOfText(const Table& table, std::size_t file, std::string_view part) {
    const SourceFile& source = table.source().files[file];
    return {.file = source.path,
            .line = countLines(table.source().text({source.text.begin, table.source().offsetOf(part)})) + 1};
}

std::optional<Error> titleWarning(const Table& table, std::size_t file) {
    const FileLayout& layout = table.layout(file);
    Framer above(layout.title, {0, layout.title.size()}, table.splitter());
    Frame title;
    if (table.input().skip || !above.next(title))
        return std::nullopt;
    if (!announcedSeparator(layout.title).empty() && !above.next(title))
        return std::nullopt;
    return Error(
        fill(Tr::tr("\"%1\" was taken for a title, and the rows start below line %2. If that is wrong, set "
                    "input.skip or input.header."),
             excerpt(title.text), layout.linesAbove),
        placeOfText(table, file, title.text));
}

std::optional<Error> unitsWarning(const Table& table, std::size_t file) {
    const std::string_view units = table.layout(file).units;
    if (units.empty())
        return std::nullopt;
    const Place place = placeOfText(table, file, units);
    return Error(fill(Tr::tr("\"%1\" was taken for part of the header. If it is data, set input.header to "
                             "false and input.skip to %2."),
                      excerpt(units), place.line - 1),
                 place);
}

std::optional<Error> footerWarning(const Table& table, std::size_t file) {
    const std::string_view footer = table.layout(file).footer;
    if (footer.empty())
        return std::nullopt;
    return Error(
        fill(Tr::tr("\"%1\" was taken for a footer, not a record. If it is data, set input.skip to the "
                    "number of lines above the header."),
             excerpt(footer.substr(0, footer.find_last_not_of("\r\n") + 1))),
        placeOfText(table, file, footer));
}

std::optional<Error> totalWarning(const Table& table, std::size_t file) {
    const std::string_view row = table.layout(file).unprovenTotal;
    if (row.empty())
        return std::nullopt;
    return Error(fill(Tr::tr("\"%1\" was read as a record, because its numbers are not the sums of the rows."),
                      excerpt(row)),
                 placeOfText(table, file, row));
}

bool namesAField(const Names& header, const InputSpec& input) {
    std::set<std::string> headings;
    std::ranges::transform(header, std::inserter(headings, headings.end()), looseName);
    return std::ranges::any_of(input.fields, [&](const FieldSpec& field) {
        return std::holds_alternative<std::string>(field.column) || headings.contains(looseName(field.name));
    });
}

std::optional<Error> headerWarning(const Table& table, std::size_t file, bool guessed) {
    const FileLayout& layout = table.layout(file);
    const InputSpec& input = table.input();
    if (!layout.headerIsUnsure || table.rowCount() == 0)
        return std::nullopt;
    if (!layout.header.empty() && (guessed || (!input.header && !namesAField(layout.header, input))))
        return Error(fill(Tr::tr("\"%1\" was taken for the header, but it could be a record. If it is one, set "
                                 "input.header to false."),
                          excerpt(layout.headerLine)),
                     placeOfText(table, file, layout.headerLine));
    // Lines that have no columns seldom have a header.
    if (layout.header.empty() && guessed && table.splitter().separator() != oneColumn)
        return Error(fill(Tr::tr("\"%1\" was read as a record, but it could be the header. If it is, set "
                                 "input.header to true."),
                          excerpt(table.text(RowId(0)))),
                     table.placeOf(RowId(0)));
    return std::nullopt;
}

std::optional<Error> separatorWarning(const Table& table, std::size_t file, bool guessed) {
    if (table.plan().rivalSeparator.empty() || (table.input().separator && !guessed))
        return std::nullopt;
    return Error(
        fill(Tr::tr("The rows were cut at \"%1\", but \"%2\" fits as well. To choose, set input.separator."),
             excerpt(table.splitter().separator()), excerpt(table.plan().rivalSeparator)),
        {.file = table.source().files[file].path});
}

std::optional<Error> joinedLinesWarning(const Table& table) {
    for (std::size_t row = 0; table.otherLines().continued > 0 && row < table.rowCount(); ++row)
        if (const std::string_view text = table.text(RowId(row)); mayBeSeveralRows(text, table.splitter()))
            return Error(
                fill(Tr::tr("Quotes join %1 lines into one record here, although each could be a record. If "
                            "the quotes are only text, set input.format to \"split\"."),
                     countLines(text)),
                table.placeOf(RowId(row)));
    return std::nullopt;
}

} // namespace

std::vector<Error> inputWarnings(const Table& table, const GuessedSettings& guessed) {
    std::vector<Error> warnings;
    const auto add = [&](const std::optional<Error>& warning) {
        if (warning)
            warnings.push_back(*warning);
        return warning.has_value();
    };
    // The files of a folder are usually alike, so one speaks for all.
    for (const auto warnAbout : {titleWarning, unitsWarning, footerWarning, totalWarning})
        for (std::size_t file = 0; file < table.source().files.size(); ++file)
            if (add(warnAbout(table, file)))
                break;
    if (const std::optional<std::size_t> file = firstFilledFile(table.source())) {
        add(separatorWarning(table, *file, guessed.separator));
        add(headerWarning(table, *file, guessed.header));
    }
    add(joinedLinesWarning(table));
    std::ranges::move(cellWarnings(table, guessed), std::back_inserter(warnings));
    return warnings;
}

} // namespace shufflescope
