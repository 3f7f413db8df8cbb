#include "engine/stages/combine.h"

#include "engine/base/limits.h"
#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/job/form_printer.h"
#include "engine/job/hooks.h"
#include "engine/run/queries/runs.h"
#include "engine/stages/combiner_output.h"
#include "engine/stages/merge.h"
#include "engine/stages/reduce.h"
#include "engine/stages/runs.h"

#include <numeric>

namespace shufflescope {
namespace {

/// The records that a pass is given, and which tasks run the combiner on theirs. The others pass them on.
struct PassInput {
    RecordsPtr records;
    const Partitions& partitions;
    SortedPtr order;
    std::vector<std::size_t> runStarts;
    std::vector<std::size_t> taskStarts;
    std::vector<bool> combines;
};

class Pass {
public:
    Pass(PassInput input, const Job& job, Progress& progress)
        : in_(std::move(input)), job_(job), progress_(progress), out_{.input = in_.order} {}

    Combined run() && {
        reduce();
        if (!out_.failure) {
            numberCalls();
            collectRecords();
        }
        if (out_.failure)
            return {.input = in_.order, .failure = out_.failure};
        keepPartitions();
        return std::move(out_);
    }

private:
    /// Stands for a record that is passed on, in place of a call's first line.
    static constexpr std::uint32_t passedOn = std::numeric_limits<std::uint32_t>::max();

    bool combinesAt(std::size_t position) const {
        return in_.combines[std::ranges::upper_bound(in_.taskStarts, position) - in_.taskStarts.begin() - 1];
    }

    /// Calls the combiner, as a reducer, on the runs of the tasks that combine.
    void reduce() {
        const Buffer<RecordId>& order = in_.order->order;
        auto chosen = std::make_shared<Sorted>();
        std::vector<std::size_t> starts{0};
        for (std::size_t run = 0; run + 1 < in_.runStarts.size(); ++run)
            if (combinesAt(in_.runStarts[run]))
                starts.push_back(starts.back() + in_.runStarts[run + 1] - in_.runStarts[run]);
        if (starts.back() < order.size()) {
            chosen->order = Buffer<RecordId>(starts.back());
            RecordId* next = chosen->order.data();
            for (std::size_t task = 0; task < in_.combines.size(); ++task)
                if (in_.combines[task])
                    next = std::copy(order.data() + in_.taskStarts[task],
                                     order.data() + in_.taskStarts[task + 1], next);
        }
        const SortedPtr given = starts.back() < order.size() ? chosen : in_.order;
        // The combiner groups by the sort comparator, and never by the grouping comparator.
        auto calls = std::make_shared<Groups>(groupNeighbours(
            *in_.records, *given, starts, KeyComparator::sorting(*in_.records, job_), progress_));
        calls->laneStarts = {0, calls->count()};
        calls_ = calls;
        if (calls_->failure) {
            out_.failure = calls_->failure;
            return;
        }
        const ReduceInput input{in_.records, given, calls_};
        if (job_.combine.isJava()) {
            lines_ = reduceByProgram(input, compileHook(job_, java::Hook::Combiner), progress_);
        } else {
            lines_ = reduceByColumns(input, combinerAsReducer(job_), progress_);
        }
        out_.failure = lines_->failure;
    }

    /// A record that is passed on counts as a call of its own.
    void numberCalls() {
        const std::size_t records = in_.records->size;
        const std::size_t count = calls_->count() + records - calls_->starts[calls_->count()];
        out_.inputStarts = Buffer<Position>(count + 1);
        out_.outputStarts = Buffer<Position>(count + 1);
        firstLines_ = Buffer<std::uint32_t>(count);
        if (lines_->lineCount() + records > limits::records)
            throw settingError("combine.java",
                               fill(Tr::tr("The combiner wrote more than the limit of %1 records."),
                                    grouped(limits::records)));
        std::size_t call = 0;
        std::size_t reduced = 0;
        for (std::size_t task = 0; task < in_.combines.size(); ++task) {
            progress_.throwIfCancelled();
            for (; out_.inputStarts[call] < in_.taskStarts[task + 1]; ++call) {
                std::size_t given = 1;
                Range written{passedOn, std::size_t{passedOn} + 1};
                if (in_.combines[task]) {
                    given = calls_->positions(CallId(reduced)).size();
                    written = lines_->linesOf(CallId(reduced++));
                }
                firstLines_[call] = static_cast<std::uint32_t>(written.begin);
                out_.inputStarts[call + 1] = Position(out_.inputStarts[call] + given);
                out_.outputStarts[call + 1] = Position(out_.outputStarts[call] + written.size());
            }
        }
    }

    RecordId openerOf(std::size_t call) const { return in_.order->order[out_.inputStarts[call]]; }
    Range outputOf(std::size_t call) const { return {out_.outputStarts[call], out_.outputStarts[call + 1]}; }

    void collectRecords() {
        const std::size_t total = out_.outputStarts[firstLines_.size()];
        auto records = std::make_shared<Records>(Records{
            .key = in_.records->key, .value = in_.records->value, .size = total, .rows = Buffer<RowId>(total)});
        std::vector<Field*> fields;
        std::deque<ColumnBuilder> builders;
        for (std::vector<Field>* part : {&records->key, &records->value}) {
            for (Field& field : *part) {
                fields.push_back(&field);
                builders.emplace_back(field.type, total, field.column->input());
            }
        }
        EarliestFailure failure;
        forBlocks(firstLines_.size(), recordBlock / 16, progress_, [&](Range calls) {
            std::vector<ColumnBuilder::Writer> writers;
            writers.reserve(builders.size());
            for (ColumnBuilder& builder : builders)
                writers.push_back(
                    builder.writer({out_.outputStarts[calls.begin], out_.outputStarts[calls.end]}));
            OutputLines lines;
            for (std::size_t call = calls.begin; call < calls.end; ++call) {
                const RowId row = in_.records->rowOf(openerOf(call));
                std::fill_n(records->rows.data() + outputOf(call).begin, outputOf(call).size(), row);
                try {
                    writeCall(call, fields, writers, lines);
                } catch (const Error& error) {
                    return failure.offer(call, {error, row, openerOf(call)});
                }
            }
            for (std::size_t i = 0; i < writers.size(); ++i)
                builders[i].merge(std::move(writers[i]));
        });
        out_.failure = failure.get();
        for (std::size_t i = 0; i < fields.size() && !out_.failure; ++i)
            fields[i]->column = builders[i].finish(progress_);
        out_.records = records;
    }

    /// `fields` still have the columns that the pass was given.
    void writeCall(std::size_t call, const std::vector<Field*>& fields,
                   std::vector<ColumnBuilder::Writer>& writers, OutputLines& lines) const {
        const Range output = outputOf(call);
        if (firstLines_[call] == passedOn) {
            for (std::size_t i = 0; i < fields.size(); ++i)
                writers[i].set(output.begin, fields[i]->column->at(openerOf(call)));
            return;
        }
        lines_->fetch({firstLines_[call], firstLines_[call] + output.size()}, Detail::Full, lines);
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const std::span<const Value> cells = lines.line(line);
            for (std::size_t i = 0; i < fields.size(); ++i)
                writers[i].set(output.begin + line, asFieldValue(cells[i], *fields[i], job_.combine.isJava()));
        }
    }

    /// The output is not partitioned again: it goes wherever its call's records were going.
    void keepPartitions() {
        const std::size_t reducers = in_.partitions.reducers();
        auto partitions = std::make_shared<Partitions>(
            Partitions{out_.records->size, Buffer<PartitionId>(reducers > 1 ? out_.records->size : 0),
                       std::vector<std::size_t>(reducers + 1)});
        for (std::size_t call = 0; call < firstLines_.size(); ++call) {
            const PartitionId reducer = in_.partitions.of(openerOf(call));
            partitions->laneStarts[reducer + 1] += outputOf(call).size();
            if (reducers > 1)
                std::fill_n(partitions->ofRecord.data() + outputOf(call).begin, outputOf(call).size(), reducer);
        }
        std::partial_sum(partitions->laneStarts.begin(), partitions->laneStarts.end(),
                         partitions->laneStarts.begin());
        out_.partitions = partitions;

        const auto inOutput = [this](std::size_t position) -> std::size_t {
            return out_.outputStarts[std::ranges::lower_bound(out_.inputStarts, Position(position)) -
                                     out_.inputStarts.begin()];
        };
        std::ranges::transform(in_.taskStarts, std::back_inserter(out_.taskStarts), inOutput);
        std::ranges::transform(in_.runStarts, std::back_inserter(out_.runStarts), inOutput);
        out_.runStarts.erase(std::ranges::unique(out_.runStarts).begin(), out_.runStarts.end());
    }

    PassInput in_;
    const Job& job_;
    Progress& progress_;
    Combined out_;
    GroupsPtr calls_;
    ReductionPtr lines_;
    Buffer<std::uint32_t> firstLines_; ///< Of each of the result's calls.
};

} // namespace

std::shared_ptr<const Combining> combineRecords(const RecordsPtr& records, const Partitions& partitions,
                                                const MapTasks& tasks, const Job& job, Progress& progress) {
    auto result = std::make_shared<Combining>();
    const auto runPass = [&](PassInput input) {
        result->failure = result->passes.emplace_back(Pass(std::move(input), job, progress).run()).failure;
    };
    const std::vector<std::size_t> spillStarts = tasks.spillStarts();
    SortedPtr sorted = sortRecords(*records, partitions, {}, job, progress);
    result->failure = sorted->failure;
    if (result->failure)
        return result;
    sorted = std::make_shared<Sorted>(Sorted{.order = gatherByRange(sorted->order, spillStarts, progress)});
    runPass({records, partitions, sorted, runStartsOf(sorted->order, partitions, spillStarts),
             tasks.recordStarts, std::vector<bool>(tasks.count(), true)});
    if (result->failure || tasks.mostSpills() < 2)
        return result;

    result->passes.reserve(2);
    const Combined& first = result->passes.front();
    result->mergedSpills = mergeSpills(first, job, progress);
    result->failure = result->mergedSpills->failure;
    if (!result->failure && tasks.mostSpills() >= spillsToCombineAgain) {
        std::vector<bool> combines;
        combines.reserve(tasks.count());
        for (std::size_t task = 0; task < tasks.count(); ++task)
            combines.push_back(tasks.spillsOf(task) >= spillsToCombineAgain);
        runPass({first.records, *first.partitions, result->mergedSpills,
                 runStartsOf(result->mergedSpills->order, *first.partitions, first.taskStarts),
                 first.taskStarts, combines});
    }
    if (result->failure && result->failure->record)
        result->failure->record = RecordId(records->size + *result->failure->record);
    return result;
}

} // namespace shufflescope
