#include "engine/export/verbatim_rows.h"

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/export/converted_rows.h"
#include "engine/export/export.h"
#include "engine/export/written_rows.h"
#include "engine/input/parsing/framing.h"

#include <QStringEncoder>

#include <algorithm>

namespace shufflescope {
namespace {

/// Whether a file of this format can hold the input's rows as they are.
bool suitsRows(FileFormat format, const Table& table) {
    const std::optional<std::size_t> file = firstFilledFile(table.source());
    if (format == FileFormat::Text ||
        (file && formatForName(table.source().files[*file].path) == format && format != FileFormat::JsonLines))
        return true;
    const std::string& separator = table.splitter().separator();
    if (!table.input().hasColumns())
        return false;
    if (format == FileFormat::Tsv)
        return separator == "\t";
    return format == FileFormat::Csv && (trimmed(separator) == "," || trimmed(separator) == ";");
}

} // namespace

Job verbatimRowsJob(Job job) {
    if (job.map.isJava())
        throw settingError("map.java", Tr::tr("A Java mapper makes records of its own, so there are no rows to "
                                              "give back. Export the output instead."));
    if (job.map.words())
        throw settingError(
            "map.words",
            Tr::tr("Words are not rows, so there are no rows to give back. Export the output instead."));
    job.combine = {};
    job.partition = {};
    job.reduce = {.rule = ReduceByColumns{.limit = job.reduce.form().limit}};
    return job;
}

void writeVerbatimRows(const Trace& trace, const Sink& sink, Progress& progress) {
    trace.throwIfFailed();
    progress.begin(Activity::Write);
    const Table& table = *trace.table;
    const Source& source = table.source();
    const std::string_view sample = sampleText(source);
    const std::size_t firstBreak = sample.find_first_of("\r\n");
    const std::string_view usualEnd =
        firstBreak == std::string_view::npos ? "\n" : lineEndAt(sample, firstBreak);
    for (const FileLayout& layout : table.plan().files)
        if (layout.titleIsUnsure)
            sink(layout.title);
    if (const std::string_view header = table.commonHeader(); !header.empty())
        sink(std::string(header).append(usualEnd));

    const auto produce = [&](Range block, std::string& out) {
        const std::vector<RowId> rows = rowsOfLines(trace, block);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::string_view text = fetchRow(table, rows, i);
            const Range file = source.files[source.files.size() == 1 ? 0 : table.fileOf(rows[i])].text;
            const std::string_view end =
                lineEndAt(source.text(file), source.offsetOf(text) + text.size() - file.begin);
            out.append(text.data(), text.size() + end.size());
            if (end.empty())
                out += usualEnd;
        }
    };
    streamBlocks({0, trace.reduction->lineCount()}, linesInBlock(table), progress, produce, sink);
    if (keepsFooter(trace))
        sink(table.layout(0).footer);
}

void exportVerbatimRows(const Trace& trace, const QString& path, Progress& progress) {
    trace.throwIfFailed();
    if (const std::optional<FileFormat> format = formatForName(path);
        format && !suitsRows(*format, *trace.table))
        return exportConvertedRows(trace, path, *format, progress);
    protectInputs(trace.job, path);
    const SourceFile like = trace.source->files.empty() ? SourceFile() : trace.source->files.front();
    QStringEncoder encoder(like.encoding.empty() ? "UTF-8" : like.encoding.c_str());
    writeNamedFile(path, [&](const Sink& sink) {
        const Sink encoded = [&](std::string_view utf8) {
            sink(QByteArray(encoder(toQString(utf8))).toStdString());
        };
        if (like.hasBom)
            sink(QByteArray(encoder(QString(QChar::ByteOrderMark))).toStdString());
        writeVerbatimRows(trace, like.encoding.empty() ? sink : encoded, progress);
    });
}

} // namespace shufflescope
