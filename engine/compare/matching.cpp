#include "engine/compare/matching.h"

#include <algorithm>

namespace shufflescope {
namespace {

std::pair<std::size_t, std::size_t> fileAndLine(const InputRows& input, RowId row) {
    return {input.fileOf(row), input.lineNumber(row)};
}

} // namespace

std::optional<RowId> counterpart(const Run& from, RowId row, const Run& to) {

    const auto line = fileAndLine(from.input(), row);
    const RowId found(firstWhere({0, to.input().count()}, [&](std::size_t other) {
        return fileAndLine(to.input(), RowId(other)) >= line;
    }));
    if (found == to.input().count() || fileAndLine(to.input(), found) != line)
        return std::nullopt;
    return found;
}

std::optional<RecordId> counterpart(const Run& from, RecordId asked, const Run& to) {
    const RecordId record = from.originOf(asked);
    const RowId row = from.records().rowOf(record);
    const std::optional<RowId> other = counterpart(from, row, to);
    if (!other)
        return std::nullopt;
    const std::size_t nth = record - from.records().recordsOf(row).begin;
    const Range emitted = to.records().recordsOf(*other);
    return nth < emitted.size() ? std::optional(RecordId(emitted.begin + nth)) : std::nullopt;
}

RecordMatch::RecordMatch(const Run& a, const Run& b, Progress& progress)
    : identical_(&a.records() == &b.records()) {
    if (identical_)
        return;
    afterCounterpart_ = {Buffer<std::uint32_t>(a.records().size), Buffer<std::uint32_t>(b.records().size)};
    const bool sameRows = a.input().hasRowsOf(b.input());
    // Both jobs emit in the order of the input, so one walk pairs a line's first emits, then its second ones.
    for (std::size_t inA = 0, inB = 0; inA < a.records().size && inB < b.records().size;) {
        progress.throwIfCancelled();
        const RowId rowA = a.records().rowOf(RecordId(inA));
        const RowId rowB = b.records().rowOf(RecordId(inB));
        const std::strong_ordering order = sameRows
                                               ? std::size_t{rowA} <=> std::size_t{rowB}
                                               : fileAndLine(a.input(), rowA) <=> fileAndLine(b.input(), rowB);
        if (std::is_eq(order)) {
            afterCounterpart_.a[inA] = static_cast<std::uint32_t>(inB + 1);
            afterCounterpart_.b[inB] = static_cast<std::uint32_t>(inA + 1);
        }
        inA += std::is_lteq(order) ? 1 : 0;
        inB += std::is_gteq(order) ? 1 : 0;
    }
}

} // namespace shufflescope
