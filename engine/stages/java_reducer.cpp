#include "engine/base/parallel.h"
#include "engine/job/hooks.h"
#include "engine/stages/key_comparator.h"
#include "engine/stages/reduce.h"
#include "engine/stages/value_store.h"

#include <algorithm>

namespace shufflescope {
namespace {

class JavaReduction final : public Reduction {
public:
    JavaReduction(ReduceInput input, java::ProgramPtr program, bool stateless, Progress& progress)
        : input_(std::move(input)), steps_(java::stepsForAllReducers(input_.records->size)),
          calls_(input_.groups->count() + 1) {
        const java::Machine machine(std::move(program), columnsOf(*input_.records));
        cutIntoBatches(stateless);
        std::atomic<std::size_t> bytesHeld = 0;
        EarliestFailure earliest;
        forEach(batches_.size(), progress,
                [&](std::size_t batch) { run(batch, machine, bytesHeld, earliest, progress); });
        failure = earliest.get();
        number();
    }

    std::size_t valuesRead(CallId call) const override { return calls_[call].valuesRead; }
    Range linesOf(CallId call) const override { return calls_[call].lines; }
    Range partLines(PartitionId reducer) const override {
        return {reducer == 0 ? 0 : cleanups_[reducer - 1].end, cleanups_[reducer].end};
    }
    Range cleanupLines(PartitionId reducer) const override { return cleanups_[reducer]; }
    std::size_t lineCount() const override { return cleanups_.back().end; }
    std::size_t stepsBefore(CallId call) const override { return calls_[call].stepsBefore; }

    std::size_t linesAfter(CallId call, std::size_t steps) const override {
        const Range lines = linesOf(call);
        if (lines.empty() || steps == 0)
            return 0;
        const Batch& batch = batchOf(lines.begin);
        return firstWhere(
                   lines,
                   [&](std::size_t line) { return batch.lines[line - batch.firstLine].valuesRead > steps; }) -
               lines.begin;
    }

    Names columnNames() const override {
        Names names;
        while (names.size() < widest_)
            names.push_back("column" + std::to_string(names.size() + 1));
        return names;
    }

    void fetch(Range lines, Detail, OutputLines& out) const override {
        out.cells.clear();
        out.ends.clear();
        for (std::size_t line = lines.begin; line < lines.end;) {
            const Batch& batch = batchOf(line);
            for (std::size_t i = line - batch.firstLine; i < batch.lines.size() && line < lines.end;
                 ++i, ++line) {
                const auto cells = batch.values.all().begin();
                out.cells.insert(out.cells.end(), cells + (i == 0 ? 0 : batch.lines[i - 1].end),
                                 cells + batch.lines[i].end);
                out.ends.push_back(out.cells.size());
            }
        }
    }

private:
    struct Call {
        Range lines; ///< Counted within its batch until all batches are done.
        std::uint32_t valuesRead;
        std::uint32_t stepsBefore;
    };

    struct Line {
        std::size_t end;        ///< Within the batch's values.
        std::size_t valuesRead; ///< When it was written.
    };

    /// Calls that one machine makes in a row.
    struct Batch {
        PartitionId reducer;
        Range calls;
        ValueStore values;
        std::vector<Line> lines;
        std::size_t callsMade = 0;
        std::size_t widest = 0;
        std::size_t firstLine = 0;
        bool failed = false;
    };

    /// A reducer without state can be shared out among the cores.
    void cutIntoBatches(bool stateless) {
        const Groups& groups = *input_.groups;
        for (std::size_t reducer = 0; reducer + 1 < groups.laneStarts.size(); ++reducer) {
            Range rest = groups.calls(PartitionId(reducer));
            do {
                const std::size_t end = !stateless ? rest.end : firstWhere(rest, [&](std::size_t call) {
                    return groups.starts[call] - groups.starts[rest.begin] >= recordBlock;
                });
                batches_.push_back({PartitionId(reducer), {std::exchange(rest.begin, end), end}});
            } while (!rest.empty());
        }
    }

    void run(std::size_t index, java::Machine machine, std::atomic<std::size_t>& bytesHeld,
             EarliestFailure& earliest, Progress& progress) {
        if (earliest.isBefore(index))
            return;
        progress.throwIfCancelled();
        Batch& batch = batches_[index];
        machine.watch(progress);
        machine.drawOn(steps_);
        if (input_.freshObjects)
            machine.useFreshObjects();
        const java::Write write = [&](std::span<const Value> values, std::size_t valuesRead) {
            batch.values.append(values, bytesHeld);
            batch.lines.push_back({batch.values.all().size(), valuesRead});
            batch.widest = std::max(batch.widest, values.size());
        };
        std::span<const RecordId> group;
        try {
            machine.setUp();
            for (std::size_t call = batch.calls.begin; call < batch.calls.end && !earliest.isBefore(index);
                 ++call) {
                progress.throwIfCancelled();
                const Range positions = input_.groups->positions(CallId(call));
                group = {input_.sorted->order.data() + positions.begin, positions.size()};
                const std::size_t linesBefore = batch.lines.size();
                const auto read = static_cast<std::uint32_t>(machine.reduce(group, write));
                calls_[call] = {{linesBefore, batch.lines.size()}, read};
                ++batch.callsMade;
            }
            group = {};
            machine.cleanUp(write);
        } catch (const Error& error) {
            batch.failed = true;
            Failure found{error};
            if (!group.empty()) {
                found.record = group[std::max<std::size_t>(machine.valuesRead(), 1) - 1];
                found.row = input_.records->rowOf(*found.record);
            }
            earliest.offer(index, found);
        }
    }

    /// Numbers the lines and steps through all the batches, and drops whatever came after a failure.
    void number() {
        cleanups_.resize(input_.groups->laneStarts.size() - 1);
        std::size_t lines = 0;
        std::uint32_t steps = 0;
        bool failed = false;
        for (Batch& batch : batches_) {
            batch.firstLine = lines;
            for (std::size_t index = batch.calls.begin; index < batch.calls.end; ++index) {
                const bool made = !failed && index - batch.calls.begin < batch.callsMade;
                Call& call = calls_[index];
                call = made ? Call{{lines, lines + call.lines.size()}, call.valuesRead, steps}
                            : Call{{lines, lines}, 0, steps};
                lines = call.lines.end;
                steps += made ? std::max(call.valuesRead, 1U) : 0;
            }
            failed = failed || batch.failed;
            if (failed)
                batch.lines.resize(lines - batch.firstLine);
            cleanups_[batch.reducer] = {lines, batch.firstLine + batch.lines.size()};
            lines = cleanups_[batch.reducer].end;
            widest_ = std::max(widest_, batch.widest);
        }
        calls_[input_.groups->count()].stepsBefore = steps;
    }

    const Batch& batchOf(std::size_t line) const {
        return batches_[firstWhere({0, batches_.size()}, [&](std::size_t i) {
            return batches_[i].firstLine + batches_[i].lines.size() > line;
        })];
    }

    ReduceInput input_;
    java::SharedSteps steps_;
    Buffer<Call> calls_;
    std::vector<Batch> batches_;
    std::vector<Range> cleanups_;
    std::size_t widest_ = 0;
};

} // namespace

ReductionPtr reduceByJava(ReduceInput input, const Job& job, Progress& progress) {
    progress.begin(Activity::Reduce);
    const bool stateless = job.reduce.java().state.empty() && job.reduce.java().cleanup.empty();
    return std::make_shared<JavaReduction>(std::move(input), compileHook(job, java::Hook::Reducer), stateless,
                                           progress);
}

ReductionPtr reduceByProgram(ReduceInput input, java::ProgramPtr program, Progress& progress) {
    return std::make_shared<JavaReduction>(std::move(input), std::move(program), true, progress);
}

} // namespace shufflescope
