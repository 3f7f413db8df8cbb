#include "engine/recording/recorded_parts.h"

namespace shufflescope::recording {
namespace {

class RecordedOutput final : public Reduction {
public:
    RecordedOutput(Decoder& decoder, const format::Output& output, const Groups& groups, Completion completion)
        : file_(decoder.file()), lines_(decoder.ranges(output.line_ends(), "output.line_ends")),
          lineSteps_(decoder.numbers(output.line_steps(), lines_.size(), "output.line_steps")),
          cells_(decoder.values(output.cells(), mostBytes, "output.cells")),
          columnNames_(decoder.names(output.column_names(), "output.column_names")),
          shortened_(decoder.ascending(output.shortened_cells(), cells_.size(), "output.shortened_cells")),
          shortTexts_(decoder.texts(output.short_texts(), mostBytes, "output.short_texts")),
          valuesRead_(decoder.numbers(output.values_read())), calls_(groups.count() + 1) {
        checkItems(lines_.size());
        require(lines_.total() == cells_.size(), "output.line_ends");
        for (std::size_t line = 0; line < lines_.size(); ++line)
            require(lines_[line].size() <= columnNames_.size(), "output.column_names");
        require(shortTexts_.size() == shortened_.size(), "output.short_texts");
        require(completion == Completion::Done ? valuesRead_.size() == groups.count()
                                               : valuesRead_.size() <= groups.count(),
                "output.values_read");
        number(groups, decoder.numbers(output.call_lines(), valuesRead_.size(), "output.call_lines"),
               decoder.numbers(output.cleanup_lines(), groups.laneStarts.size() - 1, "output.cleanup_lines"));
    }

    std::size_t valuesRead(CallId call) const override {
        return call < valuesRead_.size() ? valuesRead_[call] : 0;
    }
    Range linesOf(CallId call) const override { return calls_[call].lines; }
    Range partLines(PartitionId reducer) const override {
        return {reducer == 0 ? 0 : cleanups_[reducer - 1].end, cleanups_[reducer].end};
    }
    Range cleanupLines(PartitionId reducer) const override { return cleanups_[reducer]; }
    std::size_t lineCount() const override { return lines_.size(); }
    std::size_t stepsBefore(CallId call) const override { return calls_[call].stepsBefore; }
    std::size_t linesAfter(CallId call, std::size_t steps) const override {
        const Range lines = linesOf(call);
        return firstWhere(lines, [&](std::size_t line) { return lineSteps_[line] > steps; }) - lines.begin;
    }
    Names columnNames() const override { return columnNames_; }

    void fetch(Range lines, Detail detail, OutputLines& out) const override {
        out.cells.clear();
        out.ends.clear();
        for (std::size_t line = lines.begin; line < lines.end; ++line) {
            const Range cells = lines_[line];
            for (std::size_t cell = cells.begin; cell < cells.end; ++cell)
                out.cells.push_back(detail == Detail::Full ? cells_[cell] : previewOf(cell));
            out.ends.push_back(out.cells.size());
        }
    }

private:
    struct Call {
        Range lines;
        std::size_t stepsBefore;
    };

    Value previewOf(std::size_t cell) const {
        const std::size_t at =
            firstWhere({0, shortened_.size()}, [&](std::size_t index) { return shortened_[index] >= cell; });
        return at < shortened_.size() && shortened_[at] == cell ? Value::ofText(shortTexts_[at]) : cells_[cell];
    }

    /// Numbers the lines and the steps through all the calls.
    void number(const Groups& groups, NumberList<std::uint32_t> callLines,
                NumberList<std::uint32_t> cleanupLines) {
        std::size_t line = 0;
        std::size_t steps = 0;
        const auto takeLines = [&](std::size_t count) {
            require(count <= lines_.size() - line, "output.call_lines");
            line += count;
            return Range{line - count, line};
        };
        for (std::size_t reducer = 0; reducer < cleanupLines.size(); ++reducer) {
            const Range calls = groups.calls(PartitionId(reducer));
            for (std::size_t call = calls.begin; call < calls.end; ++call) {
                const bool returned = call < valuesRead_.size();
                calls_[call] = {takeLines(returned ? callLines[call] : 0), steps};
                if (returned)
                    steps += checkedSteps(CallId(call), groups);
            }
            cleanups_.push_back(takeLines(cleanupLines[reducer]));
        }
        require(line == lines_.size(), "output.call_lines");
        calls_[groups.count()] = {{line, line}, steps};
    }

    std::size_t checkedSteps(CallId call, const Groups& groups) const {
        const std::size_t steps = std::max<std::size_t>(1, valuesRead(call));
        require(steps <= groups.positions(call).size(), "output.values_read");
        std::size_t earliest = 1;
        for (std::size_t line = linesOf(call).begin; line < linesOf(call).end; ++line) {
            require(earliest <= lineSteps_[line] && lineSteps_[line] <= steps, "output.line_steps");
            earliest = lineSteps_[line];
        }
        return steps;
    }

    std::shared_ptr<const Bytes> file_;
    RangeList lines_;
    NumberList<std::uint32_t> lineSteps_;
    ValueList cells_;
    Names columnNames_;
    NumberList<std::uint32_t> shortened_;
    TextList shortTexts_;
    NumberList<std::uint32_t> valuesRead_;
    Buffer<Call> calls_;
    std::vector<Range> cleanups_;
};

} // namespace

std::shared_ptr<Reduction> decodeOutput(Decoder& decoder, const format::Output& output, const Groups& calls,
                                        Completion completion) {
    return std::make_shared<RecordedOutput>(decoder, output, calls, completion);
}

} // namespace shufflescope::recording
