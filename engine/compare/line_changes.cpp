#include "engine/compare/line_changes.h"

#include "engine/base/parallel.h"
#include "engine/run/outputs/same_output.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// How often each job writes each of A's lines.
class Tally {
public:
    struct Slot {
        LineHash hash = 0; ///< 0 in an empty slot.
        std::uint32_t inA = 0;
        std::uint32_t inB = 0;
    };

    explicit Tally(std::size_t lines) : slots_(lines + lines / 2 + 1) {}

    /// The line's slot, or else the empty one that it would take.
    Slot& operator[](LineHash hash) {
        std::size_t index = home(hash);
        while (slots_[index].hash != 0 && slots_[index].hash != hash)
            index = index + 1 == slots_.size() ? 0 : index + 1;
        return slots_[index];
    }
    void expect(LineHash hash) const { prefetch(&slots_[home(hash)]); }

private:
    std::size_t home(LineHash hash) const { return hash % slots_.size(); }

    Buffer<Slot> slots_;
};

class LinePairer {
public:
    LinePairer(Both<const Run&> runs, Both<Changes>& changes, Progress& progress)
        : hashes_{hashLines(runs.a.output(), runs.a.outputSeparator(), progress),
                  hashLines(runs.b.output(), runs.b.outputSeparator(), progress)},
          marks_{changes.a.lines, changes.b.lines}, progress_(progress) {
        for (const Side side : {Side::A, Side::B}) {
            marks_[side] = Marks<LineChange>(hashes_[side].size());
            for (std::size_t line = 0; line < hashes_[side].size(); ++line)
                marks_[side].set(line, LineChange::OnlyHere);
        }
    }

    void pairWithinPart(Both<Range> lines) {
        // Most edits leave most of a file alone, and that part needs no input.
        while (!lines.a.empty() && !lines.b.empty() && pairIfEqual(lines.a.begin, lines.b.begin))
            ++lines.a.begin, ++lines.b.begin;
        while (!lines.a.empty() && !lines.b.empty() && pairIfEqual(lines.a.end - 1, lines.b.end - 1))
            --lines.a.end, --lines.b.end;
        if (lines.a.empty() || lines.b.empty())
            return;
        Tally tally = pairOff(lines, lines.a.size(), LineChange::None);
        markOrder(lines, tally);
    }

    void pairAcrossParts() {
        const Both<std::size_t> left{unpaired(Side::A), unpaired(Side::B)};
        if (left.a > 0 && left.b > 0)
            pairOff({{0, hashes_.a.size()}, {0, hashes_.b.size()}}, left.a, LineChange::OtherPart);
    }

private:
    bool pairIfEqual(std::size_t inA, std::size_t inB) {
        if (hashes_.a[inA] != hashes_.b[inB])
            return false;
        marks_.a.set(inA, LineChange::None);
        marks_.b.set(inB, LineChange::None);
        return true;
    }

    std::size_t unpaired(Side side) const {
        std::size_t count = 0;
        for (std::size_t line = 0; line < hashes_[side].size(); ++line)
            count += marks_[side][line] == LineChange::OnlyHere ? 1 : 0;
        return count;
    }

    Tally::Slot& slotOf(Side side, std::size_t line, Tally& tally) const {
        progress_.throwIfCancelled();
        if (line + prefetchDistance < hashes_[side].size())
            tally.expect(hashes_[side][line + prefetchDistance]);
        return tally[hashes_[side][line]];
    }

    /// Gives the mark `paired` to as many copies of each unpaired line as both jobs have.
    Tally pairOff(Both<Range> lines, std::size_t unpairedInA, LineChange paired) {
        Tally tally(unpairedInA);
        const auto forUnpaired = [&](Side side, auto visit) {
            for (std::size_t line = lines[side].begin; line < lines[side].end; ++line)
                if (marks_[side][line] == LineChange::OnlyHere)
                    visit(line, slotOf(side, line, tally));
        };
        forUnpaired(Side::A, [&](std::size_t line, Tally::Slot& slot) {
            slot.hash = hashes_.a[line];
            ++slot.inA;
        });
        forUnpaired(Side::B, [&](std::size_t line, Tally::Slot& slot) {
            if (slot.hash != 0 && slot.inB++ < slot.inA)
                marks_.b.set(line, paired);
        });
        forUnpaired(Side::A, [&](std::size_t line, Tally::Slot& slot) {
            if (slot.inB == 0)
                return;
            marks_.a.set(line, paired);
            --slot.inA, --slot.inB;
        });
        return tally;
    }

    /// Holds the two files against each other without the lines that one has more often: which of their copies
    /// is the extra one cannot be told, and a wrong guess would look like a change of order.
    void markOrder(Both<Range> lines, Tally& tally) {
        const auto skipUneven = [&](Side side) {
            for (Range& rest = lines[side]; !rest.empty(); ++rest.begin) {
                if (marks_[side][rest.begin] != LineChange::None)
                    continue;
                if (const Tally::Slot& slot = slotOf(side, rest.begin, tally); slot.inA == slot.inB)
                    return true;
            }
            return false;
        };
        for (; skipUneven(Side::A) && skipUneven(Side::B); ++lines.a.begin, ++lines.b.begin) {
            if (hashes_.a[lines.a.begin] != hashes_.b[lines.b.begin]) {
                marks_.a.set(lines.a.begin, LineChange::OtherOrder);
                marks_.b.set(lines.b.begin, LineChange::OtherOrder);
            }
        }
    }

    Both<Buffer<LineHash>> hashes_;
    Both<Marks<LineChange>&> marks_;
    Progress& progress_;
};

} // namespace

void markLines(Both<const Run&> runs, Both<Changes>& changes, Progress& progress) {
    const Reduction& a = runs.a.output();
    const Reduction& b = runs.b.output();
    if (&a == &b && runs.a.outputSeparator() == runs.b.outputSeparator())
        return;
    LinePairer pairer(runs, changes, progress);
    forEach(std::min(runs.a.parts(), runs.b.parts()), progress, [&](std::size_t part) {
        pairer.pairWithinPart({a.partLines(PartitionId(part)), b.partLines(PartitionId(part))});
    });
    pairer.pairAcrossParts();
}

std::string writtenLine(const Run& run, std::size_t line, Detail detail) {
    return writtenLine(run.output(), run.outputSeparator(), line, detail);
}

} // namespace shufflescope
