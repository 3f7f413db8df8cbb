#include "engine/trace/trace_code.h"

#include "engine/base/text.h"
#include "engine/job/hooks.h"
#include "engine/run/kinds/stage_traits.h"
#include "engine/run/queries/calls.h"
#include "engine/run/queries/runs.h"
#include "engine/stages/key_comparator.h"

namespace shufflescope {
namespace {

/// Thrown through a reduce call once it has gone past the step.
struct PastTheStep : std::exception {};

/// Makes the calls of one step on machines of its own, and collects their snapshots.
class StepReplay {
public:
    StepReplay(const Trace& trace, const Run& run, Progress& progress)
        : trace_(trace), job_(trace.job), run_(run), progress_(progress) {}

    CodeTrace replay(Step step) && {
        try {
            makeCalls(step);
        } catch (const PastTheStep&) {
            return std::move(found_);
        } catch (const Error& error) {
            end(error.cause());
        }
        return std::move(found_);
    }

private:
    void makeCalls(Step step) {
        switch (step.stage) {
        case Stage::Input:
        case Stage::Copy: return;
        case Stage::Map: return map(RowId(step.index));
        case Stage::Partition: return partition(step);
        case Stage::Sort:
        case Stage::SpillMerge:
        case Stage::Merge: return sort(step);
        case Stage::Combine:
        case Stage::Recombine: return combine(step);
        case Stage::Group: return group(step);
        case Stage::Reduce: return reduce(callStep(run_, step.index));
        }
    }

    void map(RowId row) {
        if (run_.input().isBad(row))
            return;
        if (!job_.map.where.empty()) {
            java::Machine filter = inputMachine(java::Hook::Filter);
            follow(filter, Tr::tr("Filter"), job_.map.where);
            const bool kept = filter.filter(row);
            end(kept ? Tr::tr("keeps the line") : Tr::tr("drops the line"));
            if (!kept)
                return;
        }
        if (!job_.map.isJava())
            return;
        java::Machine mapper = inputMachine(java::Hook::Mapper);
        follow(mapper, Tr::tr("Mapper"), job_.map.java().code);
        mapper.map(row, [](std::span<const Value>) {});
    }

    void partition(Step step) {
        // With one reducer, Hadoop never asks the partitioner.
        if (!job_.partition.isJava() || job_.partition.reducers <= 1)
            return;
        const std::optional<RecordId> record = traitsOf(step.stage).subjectOf(run_, step.index).record;
        if (!record)
            return;
        java::Machine machine = recordMachine(java::Hook::Partitioner, *record);
        follow(machine, Tr::tr("Partitioner"), job_.partition.java().code);
        endWith(machine.partition(run_.fieldsOf(*record).index, job_.partition.reducers));
    }

    /// The comparison that the step's sentence tells of: with the key before or, for the first, the key after.
    void sort(Step step) {
        const Range sorted = runAround(run_, step.stage, step.index);
        if (job_.sort.isJava() && sorted.size() > 1)
            compare(java::Hook::Sort, step.stage, std::max(step.index, sorted.begin + 1));
    }

    void group(Step step) {
        const StageView& stage = run_.stage(step.stage);
        const java::Hook hook = job_.group.isSet() ? java::Hook::Group : java::Hook::Sort;
        if (!javaOf(job_, hook).empty() && step.index != stage.lane(stage.laneAt(step.index)).begin)
            compare(hook, step.stage, step.index);
    }

    void compare(java::Hook hook, Stage kind, std::size_t position) {
        const RecordId a = run_.stage(kind).recordAt(position - 1);
        const RecordId b = run_.stage(kind).recordAt(position);
        java::Machine machine = recordMachine(hook, a);
        follow(machine, hook == java::Hook::Sort ? Tr::tr("Sort comparator") : Tr::tr("Grouping comparator"),
               javaOf(job_, hook));
        endWith(machine.compare(run_.fieldsOf(a).index, run_.fieldsOf(b).index));
    }

    void combine(Step step) {
        if (!job_.combine.isJava())
            return;
        const StageView& given = *run_.before(step.stage);
        const Range parents = run_.combinedIn(step.stage)->inputOf(step.index);
        const RecordId first = given.recordAt(parents.begin);
        if (step.stage == Stage::Recombine && !runsCombiner(run_, step.stage, mapTaskOf(run_, first)))
            return;
        java::Machine machine = recordMachine(java::Hook::Combiner, first);
        follow(machine, Tr::tr("Combiner"), job_.combine.java().code);
        machine.reduce(indicesAt(given, parents), ignoreLine_);
    }

    void reduce(CallStep step) {
        if (!job_.reduce.isJava())
            return;
        const ReduceByJava& code = job_.reduce.java();
        const StageView& stage = run_.stage(Stage::Reduce);
        const Range positions = run_.calls().positions(step.call);
        const Range calls = run_.calls().calls(PartitionId(stage.laneAt(positions.begin)));
        java::Machine machine = recordMachine(java::Hook::Reducer, stage.recordAt(positions.begin));
        machine.setUp();
        // Only state carries anything over from the calls before.
        for (std::size_t call = code.state.empty() ? std::size_t{step.call} : calls.begin; call < step.call;
             ++call) {
            progress_.throwIfCancelled();
            machine.reduce(indicesAt(stage, run_.calls().positions(CallId(call))), ignoreLine_);
        }
        follow(machine, Tr::tr("Reducer"), code.code, step.taken);
        const std::size_t read = machine.reduce(indicesAt(stage, positions), ignoreLine_);
        if (code.cleanup.empty() || step.call + 1 != calls.end || step.taken < read)
            return;
        follow(machine, QStringLiteral("cleanup()"), code.cleanup);
        machine.cleanUp(ignoreLine_);
    }

    /// Lasts until it is called again.
    std::span<const RecordId> indicesAt(const StageView& stage, Range positions) {
        indices_.clear();
        for (std::size_t position = positions.begin; position < positions.end; ++position)
            indices_.push_back(run_.fieldsOf(stage.recordAt(position)).index);
        return indices_;
    }

    java::Machine inputMachine(java::Hook hook) {
        const java::ProgramPtr program = compileHook(job_, hook);
        const std::vector<FieldSpec> fields = inputFields(job_.input);
        java::Columns columns{.input = std::vector<const Column*>(fields.size())};
        for (const std::size_t field : java::usageOf(*program).inputFields)
            columns.input[field] =
                held_.emplace_back(trace_.table->column(fields[field].name, progress_)).get();
        java::Machine machine(program, columns);
        machine.watch(progress_);
        return machine;
    }

    /// For the columns that hold `record`.
    java::Machine recordMachine(java::Hook hook, RecordId record) const {
        java::Machine machine(compileHook(job_, hook), columnsOf(run_.fieldsOf(record).columns));
        machine.watch(progress_);
        return machine;
    }

    /// Collects the snapshots of the machine's next call: all, or those from fetching one value to the next.
    void follow(java::Machine& machine, const QString& title, const std::string& code,
                std::optional<std::size_t> value = {}) {
        found_.listings.push_back({title, toQString(code)});
        tracer_ = [this, &machine, value](std::size_t line, const java::ReadVariables& variables) {
            progress_.throwIfCancelled();
            const std::size_t current = std::max<std::size_t>(machine.valuesRead(), 1);
            const bool isPast = value && current > *value;
            // A statement that fetches several values is the whole step of each.
            if (!value || current == *value || (isPast && found_.snapshots.empty()))
                add(line, variables());
            if (isPast)
                throw PastTheStep();
        };
        machine.trace(&tracer_);
    }

    void add(std::size_t line, const std::vector<java::VariableValue>& variables) {
        CodeTrace::Snapshot snapshot{found_.listings.size() - 1, line};
        for (const java::VariableValue& variable : variables)
            snapshot.variables.push_back({variable.name, variable.value, variable.isState});
        found_.snapshots.push_back(std::move(snapshot));
        if (found_.snapshots.size() > CodeTrace::mostSnapshots) {
            found_.snapshots.pop_front();
            ++found_.dropped;
        }
    }

    void end(const QString& outcome) {
        if (!found_.snapshots.empty())
            found_.snapshots.back().outcome = outcome;
    }
    void endWith(std::int32_t result) { end(fill(Tr::tr("returns %1"), result)); }

    const Trace& trace_;
    const Job& job_;
    const Run& run_;
    Progress& progress_;
    const java::Write ignoreLine_ = [](std::span<const Value>, std::size_t) {};
    java::Tracer tracer_;
    std::vector<ColumnPtr> held_;
    std::vector<RecordId> indices_;
    CodeTrace found_;
};

} // namespace

CodeTrace traceCodeOf(const Trace& trace, const Run& run, Step step, Progress& progress) {
    return StepReplay(trace, run, progress).replay(step);
}

} // namespace shufflescope
