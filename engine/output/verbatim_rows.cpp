#include "engine/output/verbatim_rows.h"

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/input/guessing/footers.h"
#include "engine/input/parsing/framing.h"
#include "engine/output/export.h"

#include <QStringEncoder>

#include <algorithm>

namespace shufflescope {
namespace {

std::vector<RowId> rowsOf(const Trace& trace, Range lines) {
    const Reduction& reduction = *trace.reduction;
    std::vector<RowId> rows(lines.size());
    const bool everyRecord = reduction.lineCount() == trace.records->size;
    std::size_t call = firstWhere({0, trace.groups->count()}, [&](std::size_t c) {
        return reduction.linesOf(CallId(c)).end > lines.begin;
    });
    for (std::size_t line = lines.begin; line < lines.end; ++line) {
        std::size_t position = line;
        if (!everyRecord) {
            call += line == reduction.linesOf(CallId(call)).end ? 1 : 0;
            position = trace.groups->starts[call] + (line - reduction.linesOf(CallId(call)).begin);
        }
        rows[line - lines.begin] = trace.records->rowOf(trace.recordAt(Position(position)));
    }
    return rows;
}

} // namespace

Job typedRowsJob(Job job) {
    if (!job.map.java.empty())
        throw settingError("map.java", Tr::tr("A Java mapper makes records of its own, so there are no rows to "
                                              "give back. Export the output instead."));
    job.partition = {};
    job.reduce = {.limit = job.reduce.limit};
    return job;
}

void writeTypedRows(const Trace& trace, const Sink& sink, Progress& progress) {
    trace.throwIfFailed();
    progress.begin(Activity::Write);
    const Table& table = *trace.table;
    const Source& source = table.source();
    const std::string_view sample = sampleText(source);
    const std::size_t firstBreak = sample.find_first_of("\r\n");
    const std::string_view usualEnd =
        firstBreak == std::string_view::npos ? "\n" : lineEndAt(sample, firstBreak);
    if (const std::string_view header = table.commonHeader(); !header.empty())
        sink(std::string(header).append(usualEnd));

    const Column& lines = table.lines();
    const auto produce = [&](Range block, std::string& out) {
        const std::vector<RowId> rows = rowsOf(trace, block);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            prefetch(lines.cells() + rows[std::min(i + 2 * prefetchDistance, rows.size() - 1)]);
            const std::string_view ahead = lines.text(rows[std::min(i + prefetchDistance, rows.size() - 1)]);
            prefetch(ahead.data());
            prefetch(ahead.data() + ahead.size());
            const std::string_view text = lines.text(rows[i]);
            const Range file = source.files[source.files.size() == 1 ? 0 : table.fileOf(rows[i])].text;
            const std::string_view end =
                lineEndAt(source.text(file), source.offsetOf(text) + text.size() - file.begin);
            out.append(text.data(), text.size() + end.size());
            if (end.empty())
                out += usualEnd;
        }
    };
    const std::size_t rowBytes = source.bytes->size() / (table.rowCount() + 1) + 1;
    streamBlocks({0, trace.reduction->lineCount()}, (std::size_t{1} << 19) / rowBytes + 1, progress, produce,
                 sink);
    // A total stays at the bottom, as long as it is still the total of these rows.
    if (source.files.size() == 1 && trace.reduction->lineCount() == table.rowCount())
        sink(sample.substr(endOfRows(sample, table.layout(0), table.input(), table.splitter())));
}

void exportTypedRows(const Trace& trace, const QString& path, Progress& progress) {
    trace.throwIfFailed();
    protectInputs(trace.job, path);
    const SourceFile like = trace.source->files.empty() ? SourceFile() : trace.source->files.front();
    QStringEncoder encoder(like.encoding.empty() ? "UTF-8" : like.encoding.c_str());
    writeFile(path, [&](const Sink& sink) {
        const Sink encoded = [&](std::string_view utf8) {
            sink(QByteArray(encoder(toQString(utf8))).toStdString());
        };
        if (like.hasBom)
            sink(QByteArray(encoder(QString(QChar::ByteOrderMark))).toStdString());
        writeTypedRows(trace, like.encoding.empty() ? sink : encoded, progress);
    });
}

} // namespace shufflescope
