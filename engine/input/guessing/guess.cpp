#include "engine/input/guessing/guess.h"

#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/input/guessing/guess_types.h"
#include "engine/input/guessing/order_fields.h"
#include "engine/input/parsing/framing.h"
#include "engine/input/sources/decompress.h"
#include "engine/input/table.h"
#include "engine/job/edits.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace shufflescope {
namespace {

/// A header's text as a name that a job and its Java can use: "Order ID" becomes order_id.
std::string fieldName(const std::string& heading, std::size_t column, std::set<std::string>& taken) {
    QString name;
    for (const QChar c : toQString(heading).normalized(QString::NormalizationForm_C).toLower())
        if (c.isLetterOrNumber() || c.isMark() || c.isSurrogate() || !(name.isEmpty() || name.endsWith(u'_')))
            name += c.isLetterOrNumber() || c.isMark() || c.isSurrogate() ? c : QChar(u'_');
    if (name.endsWith(u'_'))
        name.chop(1);
    if (name.isEmpty() || name[0].isDigit())
        name = "column" + (name.isEmpty() ? QString::number(column) : u'_' + name);
    std::string unique = name.toStdString();
    for (int number = 2; !taken.insert(unique).second; ++number)
        unique = name.toStdString() + "_" + std::to_string(number);
    return unique;
}

std::vector<Names> sampleCells(const Source& source, const InputSpec& input) {
    const Splitter splitter = splitterFor(input, source);
    const std::string_view text = sampleText(source);
    std::vector<Names> rows;
    Cells cells;
    for (const std::string_view row : firstRows(text, detectLayout(text, input, splitter).dataBegin, splitter))
        if (splitter.split(row, cells) == SplitFault::None)
            rows.emplace_back(cells.texts.begin(), cells.texts.end());
    return rows;
}

/// Settled from every column at once, because a job may go on to read only the one that cannot show it.
std::optional<Decimal> sampleDecimal(const std::vector<Names>& rows, std::size_t columns) {
    std::vector<Clues> clues;
    for (std::size_t column = 0; column < columns; ++column) {
        CellParser parser(Type::Double, {}, {});
        Value value;
        if (std::ranges::all_of(rows, [&](const Names& row) {
                return column >= row.size() || parser.parse(row[column], value) != CellFault::NotOfType;
            }))
            clues.push_back(parser.clues());
    }
    return borrowedDecimal(clues);
}

/// Whether quotes, if the first rows have any, are used as CSV uses them.
bool quotesLikeCsv(std::string_view text, const std::string& separator) {
    const Splitter splitter(Format::Csv, separator);
    Cells cells;
    return std::ranges::all_of(firstRows(text, 0, splitter), [&](std::string_view row) {
        return splitter.split(row, cells) == SplitFault::None;
    });
}

} // namespace

InputSpec guessColumns(const Source& source, InputSpec known) {
    const std::string_view text = sampleText(source);
    if (std::ranges::count(text.substr(0, 4096), '\0') > 1) // One may be a stray.
        throw Error(Tr::tr("This is not a text file. Save a spreadsheet as CSV first; for UTF-16 text without "
                           "a byte order mark, set input.encoding."),
                    {.file = source.files[0].path, .jobKey = "input.encoding"});
    const QString suffix =
        source.files.empty() ? "" : QFileInfo(plainName(source.files[0].path)).suffix().toLower();
    const bool namedAsTable = suffix == "csv" || suffix == "tsv";
    InputSpec input = std::move(known);
    input.fields.clear();
    input.format = Format::Csv;
    std::string separator = input.separator.value_or(detectSeparator(text, input));
    if (separator.empty() && !namedAsTable)
        separator = detectSeparator(text, {.format = Format::Split, .skip = input.skip});
    if (separator == " " || separator == "  " || separator == "::" ||
        (separator.empty() ? !namedAsTable : suffix != "csv" && !quotesLikeCsv(text, separator)))
        input.format = Format::Split;
    input.separator = separator.empty() ? oneColumn : separator;

    const FileLayout layout = detectLayout(text, input, splitterFor(input, source));
    input.header = !layout.header.empty();
    if (!QByteArrayView(layout.headerLine.data(), std::ssize(layout.headerLine)).isValidUtf8())
        throw Error(fill(Tr::tr("\"%1\" is not UTF-8 text. Set input.encoding to the encoding that the "
                                "file was saved in, such as Windows-1252, Big5 or GBK."),
                         excerpt(layout.headerLine)),
                    {.file = source.files[0].path, .line = layout.linesAbove, .jobKey = "input.encoding"});
    const std::vector<Names> rows = sampleCells(source, input);
    std::size_t columns = layout.header.size();
    if (!*input.header) {
        // Free text at the end of a log line gives rows of any length, so blanks count only what all rows have.
        std::vector<std::size_t> widths(rows.size());
        std::ranges::transform(rows, widths.begin(), &Names::size);
        std::ranges::sort(widths);
        columns = widths.empty() ? 1 : widths[separator == " " ? 0 : widths.size() / 2];
    }
    const auto isUnused = [&](std::size_t column) {
        const auto isEmpty = [&](const Names& row) {
            return column >= row.size() || trimmed(row[column]).empty();
        };
        return isEmpty(layout.header) && std::ranges::all_of(rows, isEmpty);
    };
    while (columns > 1 && isUnused(columns - 1))
        --columns;
    if (columns > limits::fields)
        throw Error(fill(Tr::tr("This file has more than the limit of %1 columns."), grouped(limits::fields)),
                    {.file = source.files[0].path});
    if (!input.decimal)
        input.decimal = sampleDecimal(rows, columns);
    std::set<std::string> taken{"line"};
    for (std::size_t column = 1; column <= columns; ++column) {
        const std::string heading = *input.header ? layout.header[column - 1] : "";
        FieldSpec& field =
            input.fields.emplace_back(FieldSpec{.name = fieldName(heading, column, taken), .column = column});
        // Several files may hold their columns in different orders.
        if (source.files.size() > 1 && !heading.empty() && std::ranges::count(layout.header, heading) == 1)
            field.column = heading;
    }
    return input;
}

void guessStages(const Source& source, Job& job) {
    const std::vector<FieldSpec>& fields = job.input.fields;
    const std::vector<Names> rows = sampleCells(source, job.input);
    const auto repeats = [&](std::size_t column) {
        std::set<std::string_view> distinct;
        for (const Names& row : rows)
            distinct.insert(column < row.size() ? std::string_view(row[column]) : "");
        return distinct.size() > 1 && 3 * distinct.size() <= 2 * rows.size();
    };
    std::size_t natural = 0;
    while (natural < fields.size() && (fields[natural].type == Type::Double || !repeats(natural)))
        ++natural;
    natural %= fields.size();
    job.map = {.key = {fields[natural].name}};
    job.reduce = {};
    for (std::size_t i = 1; i < fields.size() && job.map.key.size() == 1; ++i)
        if (const FieldSpec& field = fields[(natural + i) % fields.size()]; field.type != Type::Text)
            job.map.key.push_back(field.name);
    for (const FieldSpec& field : fields)
        if (!contains(job.map.key, field.name))
            job.map.value.push_back(field.name);
    job.partition = {.by = {fields[natural].name}};
    job.sort = {};
    job.group = {.by = job.partition.by};
}

Job guessJob(const Source& source, Job job, Progress& progress) {
    job.input = guessColumns(source, job.input);
    guessTypes(source, job.input, progress);
    guessStages(source, job);
    addOrderFields(source, namesOf(job.input.fields), job.input);
    if (orderFieldOf(job.input, job.map.key.front()))
        setSort(job, sortFields(job));
    return job;
}

} // namespace shufflescope
