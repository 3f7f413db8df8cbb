#include "engine/export/written_rows.h"

#include "engine/stages/sort.h"

namespace shufflescope {

std::vector<RowId> rowsOfLines(const Trace& trace, Range lines) {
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
        rows[line - lines.begin] = trace.records->rowOf(trace.sorted->order[position]);
    }
    return rows;
}

std::size_t linesInBlock(const Table& table) {
    const std::size_t rowBytes = table.source().bytes->size() / (table.rowCount() + 1) + 1;
    return (std::size_t{1} << 19) / rowBytes + 1;
}

bool keepsFooter(const Trace& trace) {
    const Table& table = *trace.table;
    return table.source().files.size() == 1 && trace.reduction->lineCount() == table.rowCount();
}

} // namespace shufflescope
