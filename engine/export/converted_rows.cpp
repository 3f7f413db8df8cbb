#include "engine/export/converted_rows.h"

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/export/cell_reader.h"
#include "engine/export/export.h"
#include "engine/export/written_rows.h"
#include "engine/input/parsing/framing.h"
#include "engine/job/edits.h"

#include <algorithm>
#include <set>

namespace shufflescope {
namespace {

/// A row that is no record but has cells: a row of units, a total, or a title that could be a record.
struct OtherRow {
    std::size_t file;
    std::string_view text;
};

struct OtherRows {
    std::vector<OtherRow> aboveHeader, belowHeader, atEnd;
};

OtherRows otherRowsOf(const Trace& trace) {
    const Table& table = *trace.table;
    OtherRows rows;
    for (std::size_t file = 0; file < table.plan().files.size(); ++file) {
        const FileLayout& layout = table.layout(file);
        Framer title(layout.title, {0, layout.title.size()}, table.splitter());
        for (Frame frame; layout.titleIsUnsure && title.next(frame);)
            rows.aboveHeader.push_back({file, frame.text});
        if (!layout.units.empty() && (rows.belowHeader.empty() || rows.belowHeader.back().text != layout.units))
            rows.belowHeader.push_back({file, layout.units});
        if (!layout.total.empty() && keepsFooter(trace))
            rows.atEnd.push_back({file, layout.total});
    }
    return rows;
}

/// What each column holds, up to the last one that holds anything.
class Survey {
public:
    void add(std::span<const Value> cells, bool isRecord) {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (cells[column].size == 0)
                continue;
            seen_.resize(std::max(seen_.size(), column + 1));
            if (isRecord && seen_[column] != Seen::Text && !isMissingMark(cells[column].text()))
                seen_[column] = isJsonNumber(cells[column].text()) ? Seen::Numbers : Seen::Text;
        }
    }

    void merge(const Survey& other) {
        seen_.resize(std::max(seen_.size(), other.seen_.size()));
        for (std::size_t column = 0; column < other.seen_.size(); ++column)
            seen_[column] = std::max(seen_[column], other.seen_[column]);
    }

    std::size_t width() const { return seen_.size(); }
    bool isNumeric(std::size_t column) const { return column < seen_.size() && seen_[column] == Seen::Numbers; }

private:
    enum class Seen : std::uint8_t { Nothing, Numbers, Text };
    std::vector<Seen> seen_;
};

Survey surveyOf(const Table& table, CellReader reader, const OtherRows& others, Progress& progress) {
    Survey survey;
    for (const auto* rows : {&others.aboveHeader, &others.belowHeader, &others.atEnd})
        for (const OtherRow& row : *rows)
            survey.add(reader.read(row.file, row.text), false);
    std::mutex mutex;
    forBlocks(table.rowCount(), linesInBlock(table), progress, [&](Range block) {
        CellReader own = reader;
        Survey part;
        for (std::size_t row = block.begin; row < block.end; ++row)
            if (!table.isBad(RowId(row)))
                part.add(own.read(table.fileOf(RowId(row)), table.text(RowId(row))), true);
        const std::lock_guard lock(mutex);
        survey.merge(part);
    });
    return survey;
}

/// A column that has no heading gets one if it holds something, except above a table's own empty heading.
Names headingsOf(Names headings, const Survey& survey, FileFormat format) {
    const bool json = format == FileFormat::JsonLines;
    while (json && headings.size() > survey.width() && headings.back().empty())
        headings.pop_back();
    const std::size_t typed = headings.size();
    headings.resize(std::max(typed, survey.width()));
    for (std::size_t column = json ? 0 : typed; column < headings.size(); ++column)
        if (headings[column].empty())
            headings[column] = "column" + std::to_string(column + 1);
    return headings;
}

void writeCells(const Trace& trace, const CellReader& reader, FileFormat format, const Sink& sink,
                Progress& progress) {
    progress.begin(Activity::Write);
    const Table& table = *trace.table;
    const OtherRows others = otherRowsOf(trace);
    // A CSV row with a cell beyond its header is a bad line, so only JSON needs a look at the cells then.
    const bool widthIsKnown = table.input().format == Format::Csv && !reader.headings().empty();
    const Survey survey =
        widthIsKnown && format != FileFormat::JsonLines ? Survey() : surveyOf(table, reader, others, progress);
    const Names headings = headingsOf(reader.headings(), survey, format);
    std::vector<bool> numeric;
    for (std::size_t column = 0; column < headings.size(); ++column)
        numeric.push_back(survey.isNumeric(column));
    const LineFormat lineFormat(format, {}, headings);
    const auto writeOthers = [&](const std::vector<OtherRow>& rows) {
        CellReader own = reader;
        std::string out;
        for (const OtherRow& row : rows)
            lineFormat.appendVerbatim(own.read(row.file, row.text), numeric, out);
        sink(out);
    };
    const auto produce = [&](Range block, std::string& out) {
        CellReader own = reader;
        const std::vector<RowId> rows = rowsOfLines(trace, block);
        for (std::size_t i = 0; i < rows.size(); ++i)
            lineFormat.appendVerbatim(own.read(table.fileOf(rows[i]), fetchRow(table, rows, i)), numeric, out);
    };
    writeOthers(others.aboveHeader);
    sink(lineFormat.header());
    writeOthers(others.belowHeader);
    streamBlocks({0, trace.reduction->lineCount()}, linesInBlock(table), progress, produce, sink);
    writeOthers(others.atEnd);
}

void exportCells(const Trace& trace, const CellReader& reader, const QString& path, FileFormat format,
                 Progress& progress) {
    protectInputs(trace.job, path);
    writeNamedFile(path, [&](const Sink& sink) { writeCells(trace, reader, format, sink, progress); });
}

/// The fields of the input that the job writes, if all that it writes is copied from their columns.
std::optional<std::vector<std::size_t>> copiedFields(const Job& job) {
    if (!job.input.hasColumns() || !job.map.keepsRows() || job.combine.isSet() || job.partition.reducers == 0 ||
        job.reduce.isJava() || job.reduce.form().each != Each::Record)
        return std::nullopt;
    std::map<std::string_view, std::size_t> indices;
    for (const FieldSpec& field : job.input.fields)
        indices.emplace(field.name, indices.size());
    std::vector<std::size_t> fields;
    for (const ReduceColumn& column : reduceColumns(job)) {
        if (!indices.contains(column.field))
            return std::nullopt;
        fields.push_back(indices.at(column.field));
    }
    return fields;
}

} // namespace

void exportConvertedRows(const Trace& trace, const QString& path, FileFormat format, Progress& progress) {
    trace.throwIfFailed();
    if (!trace.job.input.hasColumns())
        throw Error(
            Tr::tr("These rows have no separator, so they cannot be converted. Export the output instead, "
                   "or choose a name that ends in .txt."),
            {.file = path});
    exportCells(trace, CellReader(*trace.table), path, format, progress);
}

void exportGuessedOutput(const Trace& trace, const QString& path, FileFormat format, Progress& progress) {
    trace.throwIfFailed();
    const std::optional<std::vector<std::size_t>> fields = copiedFields(trace.job);
    if (!fields || format == FileFormat::Text)
        return exportFile(trace, path, format, progress);
    const std::vector<FieldSpec>& specs = trace.job.input.fields;
    const std::set<std::size_t> written(fields->begin(), fields->end());
    bool whole = true;
    for (std::size_t field = 0; field < specs.size(); ++field)
        whole = whole && (written.contains(field) || specs[field].pattern == orderPattern);
    // Whole rows may have cells that no field reads, unless the user has removed a field.
    const auto plain =
        std::ranges::count_if(specs, [](const FieldSpec& field) { return field.pattern != orderPattern; });
    const CellReader rows(*trace.table);
    whole = whole && plain >= std::ranges::count_if(rows.headings(), std::not_fn(&std::string::empty));
    exportCells(trace, whole ? rows : CellReader(*trace.table, *fields), path, format, progress);
}

} // namespace shufflescope
