#include "engine/input/guessing/guess.h"

#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/input/guessing/first_rows.h"
#include "engine/input/guessing/order_fields.h"
#include "engine/input/guessing/planner.h"
#include "engine/input/guessing/separator.h"
#include "engine/input/parsing/columns.h"
#include "engine/input/parsing/framing.h"
#include "engine/input/parsing/unique_names.h"
#include "engine/job/edits.h"
#include "engine/job/source_code.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace shufflescope {
namespace {

/// A header's text as a name that a job and its Java can use: "Order ID" becomes order_id.
std::string fieldName(const std::string& heading, std::size_t column) {
    QString name;
    for (const QChar c : toQString(heading).normalized(QString::NormalizationForm_C).toLower())
        if (c.isLetterOrNumber() || c.isMark() || c.isSurrogate() || !(name.isEmpty() || name.endsWith(u'_')))
            name += c.isLetterOrNumber() || c.isMark() || c.isSurrogate() ? c : QChar(u'_');
    if (name.endsWith(u'_'))
        name.chop(1);
    if (name.isEmpty() || name[0].isDigit())
        name = "column" + (name.isEmpty() ? QString::number(column) : u'_' + name);
    return name.toStdString();
}

Rows sampleCells(const Source& source, const ReadPlan& plan) {
    const std::optional<std::size_t> file = firstFilledFile(source);
    if (!file)
        return {};
    const Splitter splitter(plan.dialect);
    const FileLayout& layout = plan.files[*file];
    return splitRows(firstRows(sampleText(source).substr(0, layout.dataEnd), layout.dataBegin, splitter),
                     splitter);
}

/// Whether quotes, if the first rows have any, are used as CSV uses them. Between tabs, a quote that would join
/// lines which are rows by themselves is only a character.
bool quotesLikeCsv(std::string_view text, const Dialect& dialect) {
    const Splitter splitter(dialect);
    Cells cells;
    return std::ranges::all_of(firstRows(text, 0, splitter), [&](std::string_view row) {
        return splitter.split(row, cells) == SplitFault::None &&
               !(dialect.rule == "\t" && mayBeSeveralRows(row, splitter));
    });
}

/// Sets the format and the separator.
void guessDialect(const Source& source, InputSpec& input) {
    const std::string_view text = sampleText(source);
    const QString suffix = sampleSuffix(source);
    const bool namedAsTable = suffix == "csv" || suffix == "tsv";
    input.format = Format::Csv;
    input.skipInitialSpace = input.skipInitialSpace.value_or(true);
    std::string separator = input.separator ? *input.separator : detectSeparator(text, suffix, input);
    if (separator.empty() && !namedAsTable)
        separator = detectSeparator(text, suffix, {.format = Format::Split, .skip = input.skip});
    input.separator = separator.empty() ? oneColumn : separator;
    const Dialect dialect = dialectWith(*input.separator, input);
    if (!dialect.skipInitialSpace && input.skipInitialSpace == true)
        input.skipInitialSpace.reset();

    // Hadoop writes its parts without quoting.
    const bool isPart = separator == "\t" && suffix.isEmpty() && !text.empty() &&
                        QFileInfo(source.files[*firstFilledFile(source)].path).fileName().startsWith("part-");
    const bool neverQuoted = separator == " " || separator == "  " || separator == "::" || isPart;
    if (neverQuoted || (separator.empty() ? !namedAsTable : suffix != "csv" && !quotesLikeCsv(text, dialect)))
        input.format = Format::Split;
}

std::size_t countColumns(const Names& header, const Rows& rows, const std::string& separator) {
    std::size_t columns = header.size();
    if (header.empty()) {
        // Free text at the end of a log line gives rows of any length, so blanks count only what all rows have.
        std::vector<std::size_t> widths(rows.size());
        std::ranges::transform(rows, widths.begin(), &Names::size);
        std::ranges::sort(widths);
        columns =
            widths.empty() ? 1 : std::max<std::size_t>(1, widths[separator == " " ? 0 : widths.size() / 2]);
    }
    const auto isUnused = [&](std::size_t column) {
        const auto isEmpty = [&](const Names& row) {
            return column >= row.size() || trimmed(row[column]).empty();
        };
        return isEmpty(header) && std::ranges::all_of(rows, isEmpty);
    };
    while (columns > 1 && isUnused(columns - 1))
        --columns;
    return columns;
}

/// The first cell of a column of numbers, such as 1.250, that none of the others explains.
std::optional<std::string> cellWithOpenDecimal(const Rows& rows, std::size_t column) {
    CellParser parser(Type::Double, {}, {});
    std::optional<std::string> open;
    Value value;
    for (const Names& row : rows) {
        if (column >= row.size())
            continue;
        if (parser.parse(row[column], value) == CellFault::NotOfType)
            return std::nullopt;
        if (!open && leavesDecimalOpen(parser.clues()))
            open = row[column];
    }
    return leavesDecimalOpen(parser.clues()) ? open : std::nullopt;
}

/// The mark that other columns lend to one that cannot show its own. "1,2" may be a list, so a comma counts
/// only between semicolons, which spreadsheets write where it is the decimal mark.
std::optional<Decimal> lentDecimal(const ReadPlan& plan, const Rows& rows, std::size_t columns) {
    if (!plan.decimalShown || (plan.decimalShown == Decimal::Comma && trimmed(plan.dialect.rule) != ";"))
        return std::nullopt;
    for (std::size_t column = 0; column < columns; ++column)
        if (const std::optional<std::string> cell = cellWithOpenDecimal(rows, column);
            cell && (plan.decimalShown == Decimal::Comma || cell->find(',') != std::string::npos))
            return plan.decimalShown;
    return std::nullopt;
}

/// Where other columns have what may be a decimal comma, the order of 1.250 and 2 is not known.
void refuseOpenDecimals(const Source& source, const ReadPlan& plan, const Job& job) {
    if (job.input.decimal || plan.decimalShown != Decimal::Comma)
        return;
    const Rows rows = sampleCells(source, plan);
    const std::size_t file = *firstFilledFile(source);
    const ColumnFinder columns(plan.files[file].header, source.files[file].path);
    for (const FieldSpec& field : job.input.fields)
        if (contains(job.map.key, field.name))
            if (const std::optional<std::string> cell = cellWithOpenDecimal(rows, columns.find(field, 0)))
                throw Error(describe(CellFault::UnclearDecimal, field, *cell),
                            {.file = source.files[file].path, .jobKey = "input.decimal"});
}

void guessStages(const Rows& rows, Job& job) {
    const std::vector<FieldSpec>& fields = job.input.fields;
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
    job.partition = {.rule = PartitionByFields{.by = {fields[natural].name}}};
    job.sort = {};
    job.group = groupBy(job.partition.form().by);
}

} // namespace

GuessedInput guessColumns(const Source& source, InputSpec known, Progress& progress) {
    for (const SourceFile& file : source.files)
        refuseSourceCode(file.path);
    const std::optional<std::size_t> first = firstFilledFile(source);
    const SourceFile sample = first ? source.files[*first] : SourceFile();
    if (std::ranges::count(sampleText(source).substr(0, 4096), '\0') > 1) // One may be a stray.
        throw Error(Tr::tr("This is not a text file. Save a spreadsheet as CSV first; for UTF-16 text without "
                           "a byte order mark, set input.encoding."),
                    {.file = sample.path, .jobKey = "input.encoding"});
    InputSpec input = std::move(known);
    input.fields.clear();
    guessDialect(source, input);
    ReadPlan plan = planReading(source, input, progress);
    const FileLayout layout = first ? plan.files[*first] : FileLayout();
    input.header = !layout.header.empty();
    if (!QByteArrayView(layout.headerLine.data(), std::ssize(layout.headerLine)).isValidUtf8())
        throw Error(describeEncodingFault(layout.headerLine, sample.encoding),
                    {.file = sample.path, .line = layout.linesAbove, .jobKey = "input.encoding"});

    const Rows rows = sampleCells(source, plan);
    const std::size_t columns = countColumns(layout.header, rows, plan.dialect.rule);
    if (columns > limits::fields)
        throw Error(fill(Tr::tr("This file has more than the limit of %1 columns."), grouped(limits::fields)),
                    {.file = sample.path});
    if (!input.decimal)
        input.decimal = lentDecimal(plan, rows, columns);
    UniqueNames names;
    names.take("line");
    const ColumnFinder headings(layout.header, sample.path);
    for (std::size_t column = 1; column <= columns; ++column) {
        const std::string heading = *input.header ? layout.header[column - 1] : "";
        FieldSpec& field = input.fields.emplace_back(
            FieldSpec{.name = names.take(fieldName(heading, column)), .column = column});
        // Several files may hold their columns in different orders.
        if (source.files.size() > 1 && !heading.empty() && headings.isUnique(heading))
            field.column = heading;
    }
    return {std::move(input), std::move(plan)};
}

Job guessJob(const Source& source, Job job, Progress& progress) {
    const GuessedInput guessed = guessColumns(source, job.input, progress);
    job.input = guessed.input;
    std::vector<ColumnFacts> facts = guessTypes(source, guessed.plan, job.input, progress);
    // Any column may be grouped by later.
    keepCellsApart(source, guessed.plan, std::vector(facts.size(), Distinct::Spellings), job.input, facts,
                   progress);
    guessStages(sampleCells(source, guessed.plan), job);
    addOrderFields(source, guessed.plan, facts, job.input);
    if (orderFieldOf(job.input, job.map.key.front()))
        setSort(job, sortFields(job));
    return job;
}

void guessSortTypes(const Source& source, const ReadPlan& plan, Job& job, Progress& progress) {
    refuseOpenDecimals(source, plan, job);
    std::vector<ColumnFacts> facts = guessTypes(source, plan, job.input, progress);
    std::vector<Distinct> distinct;
    distinct.reserve(job.input.fields.size());
    for (const FieldSpec& field : job.input.fields)
        distinct.push_back(contains(job.group.form().by, field.name) ? Distinct::Cells : Distinct::Numbers);
    keepCellsApart(source, plan, distinct, job.input, facts, progress);
    addOrderFields(source, plan, facts, job.input);
    std::set<std::string> wanted;
    for (const std::string& name : job.map.key)
        if (const FieldSpec* order = orderFieldOf(job.input, name))
            wanted.insert(order->name);
    std::erase_if(job.input.fields, [&](const FieldSpec& field) {
        return field.pattern == orderPattern && !wanted.contains(field.name);
    });
    setSort(job, job.sort.form().by);
}

} // namespace shufflescope
