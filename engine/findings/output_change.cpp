#include "engine/findings/output_change.h"

#include "engine/base/parallel.h"
#include "engine/run/logic.h"
#include "engine/run/outputs/rounding.h"
#include "engine/run/outputs/same_output.h"

#include <algorithm>

namespace shufflescope::findings {
namespace {

constexpr std::size_t linesPerBlock = 4096;
constexpr std::size_t mostLinesPaired = 1000;

using DigestedLine = std::pair<std::uint64_t, std::size_t>;

std::vector<DigestedLine> sortedDigests(const Reduction& output, Progress& progress) {
    std::vector<DigestedLine> digests(output.lineCount());
    forBlocks(digests.size(), linesPerBlock, progress, [&](Range block) {
        OutputLines lines;
        output.fetch(block, Detail::Full, lines);
        for (std::size_t i = 0; i < lines.size(); ++i)
            digests[block.begin + i] = {rounding::lineDigest(lines.line(i)), block.begin + i};
    });
    std::ranges::sort(digests);
    progress.throwIfCancelled();
    return digests;
}

struct UnmatchedLine {
    std::size_t number;
    std::string text;
};

/// The first few lines of the run that `others` lacks.
std::vector<UnmatchedLine> unmatchedLines(const Run& run, const std::vector<DigestedLine>& own,
                                          const std::vector<DigestedLine>& others) {
    std::vector<DigestedLine> left;
    std::ranges::set_difference(own, others, std::back_inserter(left), {}, &DigestedLine::first,
                                &DigestedLine::first);
    std::ranges::sort(left, {}, &DigestedLine::second);
    left.resize(std::min(left.size(), mostLinesPaired));
    std::vector<UnmatchedLine> lines;
    lines.reserve(left.size());
    for (const DigestedLine& line : left)
        lines.push_back({line.second, writtenLine(run.output(), "\t", line.second, Detail::Full)});
    return lines;
}

bool agreeButForLastDigits(const Reduction& a, const Reduction& b, Progress& progress) {
    std::atomic<bool> agree = true;
    const auto near = [](const Value& x, const Value& y) {
        return rounding::sameCell(x, y, 0) || rounding::sameButForLastDigits(toString(x), toString(y));
    };
    forBlocks(a.lineCount(), linesPerBlock, progress, [&](Range block) {
        if (!agree)
            return;
        OutputLines linesA;
        OutputLines linesB;
        a.fetch(block, Detail::Full, linesA);
        b.fetch(block, Detail::Full, linesB);
        for (std::size_t i = 0; i < linesA.size() && agree; ++i)
            if (!std::ranges::equal(linesA.line(i), linesB.line(i), near))
                agree = false;
    });
    return agree;
}

} // namespace

bool differOnlyByRounding(const Run& a, const Run& b, Progress& progress) {
    if (a.failure() || b.failure() || a.output().lineCount() != b.output().lineCount() ||
        std::ranges::count(a.records().value, Type::Double, &Field::type) == 0 ||
        !agreeButForLastDigits(a.output(), b.output(), progress))
        return false;
    const Run exactA = a.logic()->rerun({.exactSums = true}, progress);
    const Run exactB = b.logic()->rerun({.exactSums = true}, progress);
    return !exactA.failure() && !exactB.failure() && !compareAllowingRounding(exactA, exactB, progress);
}

std::optional<OutputChange> changeOfLines(const Run& before, const Run& after, Progress& progress) {
    const std::optional<OutputDifference> difference = compareAllowingRounding(before, after, progress);
    if (!difference || difference->orderOnly || differOnlyByRounding(before, after, progress))
        return std::nullopt;
    const std::vector<DigestedLine> digestsBefore = sortedDigests(before.output(), progress);
    const std::vector<DigestedLine> digestsAfter = sortedDigests(after.output(), progress);
    const std::vector<UnmatchedLine> lost = unmatchedLines(before, digestsBefore, digestsAfter);
    std::vector<UnmatchedLine> gained = unmatchedLines(after, digestsAfter, digestsBefore);

    // Two doubles that are nearly equal can still have different digests.
    const double noise = rounding::cancellationNoise(before.records());
    const UnmatchedLine* first = nullptr;
    for (const UnmatchedLine& line : lost) {
        const auto twin = std::ranges::find_if(gained, [&](const UnmatchedLine& other) {
            return rounding::sameCell(Value::ofText(line.text), Value::ofText(other.text), noise);
        });
        if (twin != gained.end())
            gained.erase(twin);
        else if (!first)
            first = &line;
    }
    if (gained.empty())
        return first ? std::optional(OutputChange{.lost = first->number}) : std::nullopt;
    if (!first)
        return OutputChange{.gained = gained.front().number};
    const auto sharedStart = [&](const UnmatchedLine& line) {
        return std::ranges::mismatch(line.text, first->text).in1 - line.text.begin();
    };
    return OutputChange{first->number, std::ranges::max_element(gained, {}, sharedStart)->number};
}

} // namespace shufflescope::findings
