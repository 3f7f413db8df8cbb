#include "engine/run/queries/key_spans.h"

namespace shufflescope {

KeySpans keySpansOf(const Run& run, Range rows) {
    const Records& records = run.records();
    KeySpans found;
    for (std::size_t row = rows.begin; row < std::min(rows.end, run.input().count()); ++row) {
        std::vector<KeySpan>& spans = found[row];
        if (records.recordsOf(RowId(row)).empty())
            continue;
        for (const ParsedCell& cell : run.input().cells(RowId(row)))
            if (cell.bytes && cell.bytes->begin < longestChipText && records.inKey(cell.field))
                spans.push_back({*cell.bytes, cell.field == records.key.front().name});
        std::ranges::sort(spans, {}, [](const KeySpan& span) { return span.bytes.begin; });
    }
    return found;
}

} // namespace shufflescope
