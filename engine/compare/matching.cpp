#include "engine/compare/matching.h"

#include <algorithm>

namespace shufflescope {
namespace {

std::pair<std::size_t, std::size_t> fileAndLine(const Table& table, RowId row) {
    return {table.fileOf(row), table.lineNumber(row)};
}

} // namespace

bool sameText(const Source& a, const Source& b) {
    return &a == &b || std::ranges::equal(a.files, b.files, [&](const SourceFile& inA, const SourceFile& inB) {
        return a.text(inA.text) == b.text(inB.text);
    });
}

std::optional<RowId> counterpart(const Trace& from, RowId row, const Trace& to) {
    if (!from.table || !to.table)
        return std::nullopt;
    const auto line = fileAndLine(*from.table, row);
    const RowId found(firstWhere({0, to.table->rowCount()}, [&](std::size_t other) {
        return fileAndLine(*to.table, RowId(other)) >= line;
    }));
    if (found == to.table->rowCount() || fileAndLine(*to.table, found) != line)
        return std::nullopt;
    return found;
}

std::optional<RecordId> counterpart(const Trace& from, RecordId record, const Trace& to) {
    const RowId row = from.records->rowOf(record);
    const std::optional<RowId> other = counterpart(from, row, to);
    if (!other || !to.records)
        return std::nullopt;
    const std::size_t nth = record - from.records->recordsOf(row).begin;
    const Range emitted = to.records->recordsOf(*other);
    return nth < emitted.size() ? std::optional(RecordId(emitted.begin + nth)) : std::nullopt;
}

RecordMatch::RecordMatch(const Trace& a, const Trace& b, Progress& progress)
    : identical_(a.records == b.records) {
    if (identical_)
        return;
    afterCounterpart_ = {Buffer<std::uint32_t>(a.records->size), Buffer<std::uint32_t>(b.records->size)};
    const bool sameRows = a.job.input == b.job.input;
    // Both jobs emit in the order of the input, so one walk pairs a line's first emits, then its second ones.
    for (std::size_t inA = 0, inB = 0; inA < a.records->size && inB < b.records->size;) {
        progress.throwIfCancelled();
        const RowId rowA = a.records->rowOf(RecordId(inA));
        const RowId rowB = b.records->rowOf(RecordId(inB));
        const std::strong_ordering order = sameRows
                                               ? std::size_t{rowA} <=> std::size_t{rowB}
                                               : fileAndLine(*a.table, rowA) <=> fileAndLine(*b.table, rowB);
        if (std::is_eq(order)) {
            afterCounterpart_.a[inA] = static_cast<std::uint32_t>(inB + 1);
            afterCounterpart_.b[inB] = static_cast<std::uint32_t>(inA + 1);
        }
        inA += std::is_lteq(order) ? 1 : 0;
        inB += std::is_gteq(order) ? 1 : 0;
    }
}

} // namespace shufflescope
