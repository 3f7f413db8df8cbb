#include "engine/run/outputs/same_output.h"

#include "engine/base/parallel.h"
#include "engine/run/outputs/rounding.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr std::size_t lineBlock = 4096;

void spellLine(std::span<const Value> cells, std::string_view separator, std::string& out) {
    out.clear();
    std::array<char, maxPrintedNumber> printed;
    for (const Value& cell : cells) {
        if (&cell != cells.data())
            out += separator;
        if (cell.kind == Kind::Text)
            out += cell.text();
        else
            out.append(printed.data(), print(cell, printed.data()));
    }
}

std::vector<Names> cellsOf(const Reduction& output, LineOrder order) {
    OutputLines lines;
    output.fetch({0, output.lineCount()}, Detail::Full, lines);
    std::vector<Names> cells(lines.size());
    for (std::size_t i = 0; i < lines.size(); ++i)
        for (const Value& cell : lines.line(i))
            cells[i].push_back(toString(cell));
    if (order == LineOrder::WithinFirstCell)
        std::ranges::stable_sort(cells, {},
                                 [](const Names& line) { return line.empty() ? std::string() : line.front(); });
    return cells;
}

bool sameRoundedLinesInAnyOrder(const Reduction& a, const Reduction& b, Progress& progress) {
    std::mutex mutex;
    const auto linesOf = [&](const Reduction& output) {
        UnorderedLines all;
        forBlocks(output.lineCount(), lineBlock, progress, [&](Range block) {
            OutputLines lines;
            output.fetch(block, Detail::Full, lines);
            UnorderedLines ofBlock;
            for (std::size_t i = 0; i < lines.size(); ++i)
                ofBlock.add(rounding::lineDigest(lines.line(i)));
            const std::scoped_lock lock(mutex);
            all.add(ofBlock);
        });
        return all;
    };
    return linesOf(a) == linesOf(b);
}

} // namespace

std::string writtenLine(const Reduction& output, std::string_view separator, std::size_t line, Detail detail) {
    OutputLines lines;
    output.fetch({line, line + 1}, detail, lines);
    std::string text;
    spellLine(lines.line(0), separator, text);
    return text;
}

LineHash hashLine(std::string_view bytes) {
    return std::max<LineHash>(1, std::hash<std::string_view>()(bytes));
}

Buffer<LineHash> hashLines(const Reduction& output, std::string_view separator, Progress& progress) {
    Buffer<LineHash> hashes(output.lineCount());
    forBlocks(hashes.size(), lineBlock, progress, [&](Range block) {
        OutputLines lines;
        output.fetch(block, Detail::Full, lines);
        std::string text;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            spellLine(lines.line(i), separator, text);
            hashes[block.begin + i] = hashLine(text);
        }
    });
    return hashes;
}

std::optional<Names> firstWrongLine(const Reduction& written, const Reduction& wanted, LineOrder order) {
    const std::vector<Names> lines = cellsOf(written, order);
    const std::vector<Names> expected = cellsOf(wanted, order);
    const auto wrong = std::ranges::mismatch(lines, expected).in1;
    return wrong == lines.end() ? std::nullopt : std::optional(*wrong);
}

std::optional<OutputDifference> compareAllowingRounding(const Run& before, const Run& after,
                                                        Progress& progress) {
    const Reduction& a = before.output();
    const Reduction& b = after.output();
    const double noise = rounding::cancellationNoise(before.records());
    const std::size_t shared = std::min(a.lineCount(), b.lineCount());
    std::atomic<std::size_t> first = shared;
    forBlocks(shared, lineBlock, progress, [&](Range block) {
        if (first < block.begin)
            return;
        OutputLines linesA;
        OutputLines linesB;
        a.fetch(block, Detail::Full, linesA);
        b.fetch(block, Detail::Full, linesB);
        const auto same = [noise](const Value& x, const Value& y) { return rounding::sameCell(x, y, noise); };
        std::size_t line = block.begin;
        while (line < block.end &&
               std::ranges::equal(linesA.line(line - block.begin), linesB.line(line - block.begin), same))
            ++line;
        for (std::size_t known = first; line < std::min(block.end, known);)
            first.compare_exchange_weak(known, line);
    });
    if (a.lineCount() != b.lineCount())
        return OutputDifference{.line = first};
    if (first == shared)
        return std::nullopt;
    return OutputDifference{sameRoundedLinesInAnyOrder(a, b, progress), first};
}

} // namespace shufflescope
