#include "engine/trace/job_probe.h"

#include "engine/base/text.h"
#include "engine/job/hooks.h"
#include "engine/stages/key_comparator.h"
#include "engine/stages/reduce.h"
#include "engine/trace/job_logic.h"
#include "engine/trace/job_run.h"

namespace shufflescope {
namespace {

SourceLine sourceLineOf(const Job& job, java::Hook hook, std::size_t line) {
    const std::string jobKey = java::settingOf(*compileHook(job, hook));
    const auto index = static_cast<qsizetype>(line) - 1;
    const QString code = toQString(javaOf(job, hook)).section(u'\n', index, index).trimmed();
    SourceLine source{toQString(jobKey), line, excerpt(code.toStdString(), 200), jobKey, line};
    if (job.origin.lines && job.origin.lines->contains(jobKey) && !job.origin.file.isEmpty()) {
        const Place place = locate(job, Error({}, {.line = line, .jobKey = jobKey})).place();
        source.file = place.file;
        source.line = place.line;
    }
    return source;
}

class JobProbe final : public CodeProbe {
public:
    explicit JobProbe(const Trace& trace) : trace_(trace), job_(trace.job) {}

    std::optional<SourceLine> lineReading(Stage stage, const Names& fields) const override {
        const std::map<Stage, java::Hook> hooks{{Stage::Map, java::Hook::Mapper},
                                                {Stage::Partition, java::Hook::Partitioner},
                                                {Stage::Sort, java::Hook::Sort},
                                                {Stage::Combine, java::Hook::Combiner},
                                                {Stage::Group, hookOf(Comparator::Grouping)},
                                                {Stage::Reduce, java::Hook::Reducer}};
        return hooks.contains(stage) ? reading(hooks.at(stage), fields, false) : std::nullopt;
    }

    std::optional<SourceLine> lineReadingAfterLoop(const Names& fields) const override {
        return reading(java::Hook::Reducer, fields, true);
    }

    std::optional<SourceLine> lineDeciding(Comparator comparator, KeyPair pair,
                                           Progress& progress) const override {
        return lastLine(hookOf(comparator), progress,
                        [&](java::Machine& machine) { machine.compare(pair.a, pair.b); });
    }

    std::optional<SourceLine> linePartitioning(RecordId record, int reducers,
                                               Progress& progress) const override {
        return lastLine(java::Hook::Partitioner, progress,
                        [&](java::Machine& machine) { machine.partition(record, reducers); });
    }

    std::vector<PossibleLoss> possibleLosses(Comparator comparator) const override {
        const java::Hook hook = hookOf(comparator);
        std::vector<PossibleLoss> losses;
        if (!javaOf(job_, hook).empty())
            for (const java::Loss& loss : java::possibleLosses(hookCodeOf(job_, hook)))
                losses.push_back(
                    {loss.kind, toQString(loss.expression).simplified(), sourceLineOf(job_, hook, loss.line)});
        return losses;
    }

    CallResults compareExactly(Comparator comparator, std::optional<std::size_t> loss,
                               std::span<const KeyPair> pairs, Progress& progress) const override {
        const java::Hook hook = hookOf(comparator);
        std::vector<java::Loss> losses = java::possibleLosses(hookCodeOf(job_, hook));
        if (loss)
            losses = {losses.at(*loss)};
        Trace exact = trace_;
        setJava(exact.job, hook, java::withoutLosses(javaOf(job_, hook), losses));
        return logicOf(exact)->tryCompare(comparator, pairs, progress);
    }

    std::optional<Misstep> findSecondLoop(Progress& progress) const override {
        return watchReducer(&java::Missteps::secondLoop, progress);
    }

    std::optional<Misstep> findKeptObject(Progress& progress) const override {
        return watchReducer(&java::Missteps::keptObject, progress);
    }

    Run rerunWithFreshObjects(Progress& progress) const override {
        Trace fresh = trace_;
        if (job_.reduce.isJava()) {
            fresh.reduction =
                reduceByJava({trace_.reducerRecords(), trace_.sorted, trace_.groups, true}, job_, progress);
            fresh.failure = fresh.reduction->failure;
        }
        return viewOf(fresh);
    }

private:
    java::Hook hookOf(Comparator comparator) const {
        return comparator == Comparator::Grouping && job_.group.isSet() ? java::Hook::Group : java::Hook::Sort;
    }

    std::optional<SourceLine> reading(java::Hook hook, const Names& fields, bool afterLoop) const {
        if (javaOf(job_, hook).empty())
            return std::nullopt;
        return sourceLineOf(job_, hook, java::lineReading(hookCodeOf(job_, hook), fields, afterLoop));
    }

    std::optional<SourceLine> lastLine(java::Hook hook, const Progress& progress,
                                       const std::function<void(java::Machine&)>& call) const {
        const java::ProgramPtr program = compileHook(job_, hook);
        if (!program)
            return std::nullopt;
        java::Machine machine(program, columnsOf(*trace_.records));
        std::vector<java::PathStep> path;
        machine.watch(progress);
        machine.record(&path);
        try {
            call(machine);
        } catch (const Error& error) {
            return sourceLineOf(job_, hook, error.place().line);
        }
        return path.empty() ? reading(hook, {}, false) : sourceLineOf(job_, hook, path.back().line);
    }

    /// Makes the reduce calls again, up to the first with this misstep or the first that throws.
    std::optional<Misstep> watchReducer(std::size_t java::Missteps::*kind, const Progress& progress) const {
        const java::ProgramPtr program = compileHook(job_, java::Hook::Reducer);
        if (!program)
            return std::nullopt;
        const Groups& groups = *trace_.groups;
        const java::Write discard = [](std::span<const Value>, std::size_t) {};
        java::SharedSteps steps = java::stepsForAllReducers(trace_.reducerRecords()->size);
        bool threw = false;
        for (std::size_t reducer = 0; reducer + 1 < groups.laneStarts.size() && !threw; ++reducer) {
            java::Machine machine(program, columnsOf(*trace_.reducerRecords()));
            machine.watch(progress);
            machine.drawOn(steps);
            if (kind == &java::Missteps::keptObject)
                machine.useFreshObjects();
            const Range calls = groups.calls(PartitionId(reducer));
            CallId last(calls.begin);
            try {
                for (std::size_t call = calls.begin; call < calls.end && machine.missteps().*kind == 0;
                     ++call) {
                    progress.throwIfCancelled();
                    last = CallId(call);
                    const Range positions = groups.positions(last);
                    machine.reduce({trace_.sorted->order.data() + positions.begin, positions.size()}, discard);
                }
                machine.cleanUp(discard);
            } catch (const Error&) {
                threw = true;
            }
            if (const std::size_t line = machine.missteps().*kind; line != 0)
                return Misstep{sourceLineOf(job_, java::Hook::Reducer, line), last};
        }
        return std::nullopt;
    }

    const Trace& trace_;
    const Job& job_;
};

} // namespace

java::HookCode hookCodeOf(const Job& job, java::Hook hook) {
    java::HookCode code{hook, {javaOf(job, hook)}, signatureOf(job)};
    if (hook == java::Hook::Reducer) {
        code.code.state = job.reduce.java().state;
        code.code.cleanup = job.reduce.java().cleanup;
    }
    return code;
}

std::unique_ptr<const CodeProbe> probeOf(const Trace& trace) {
    return std::make_unique<JobProbe>(trace);
}

} // namespace shufflescope
