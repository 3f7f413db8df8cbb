#include "engine/remedies/fix_trial.h"

#include "engine/findings/text_numbers.h"
#include "engine/job/hooks.h"
#include "engine/remedies/line_edits.h"
#include "engine/stages/sort.h"
#include "engine/trace/form_java.h"
#include "engine/trace/job_run.h"

#include <algorithm>

namespace shufflescope::remedies {
namespace {

/// The proof, records from all over the input, and stretches of the sorted order, where groups and ties are.
std::vector<RecordId> trialRecords(const Subject& subject, std::vector<RecordId> chosen) {
    constexpr std::size_t places = 200;
    constexpr std::size_t stretch = 8;
    const std::size_t size = subject.inspection.records.size;
    const std::span<const RecordId> sorted = subject.inspection.sorted;
    for (std::size_t place = 0; place < places; ++place) {
        const std::size_t begin = place * size / places;
        for (std::size_t i = begin; i < std::min(size, begin + stretch); ++i) {
            chosen.emplace_back(i);
            if (!sorted.empty())
                chosen.push_back(sorted[i]);
        }
    }
    std::ranges::sort(chosen);
    chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
    return chosen;
}

/// The chosen records, with the key, the value and the types that `job` gives them.
RecordsPtr recordsUnder(const Job& job, const Subject& subject, const std::vector<RecordId>& chosen) {
    auto sample = std::make_shared<Records>(Records{.size = chosen.size(),
                                                    .rowsMapped = subject.inspection.records.rowsMapped,
                                                    .rows = Buffer<RowId>(chosen.size())});
    std::vector<RowId> entries;
    for (const RecordId record : chosen) {
        sample->rows[entries.size()] = subject.inspection.records.rowOf(record);
        entries.emplace_back(record);
    }
    const std::vector<FieldSpec> specs = mappedFields(job);
    const auto sampled = [&](const std::string& name) {
        const Field& field = subject.inspection.records.field(name);
        const Type type = std::ranges::find(specs, name, &FieldSpec::name)->type;
        const ColumnPtr column = field.column->select(entries, subject.inspection.progress);
        return Field{name, type,
                     type == field.type ? column
                                        : findings::asNumbers(*column, type, subject.inspection.progress)};
    };
    std::ranges::transform(job.map.key, std::back_inserter(sample->key), sampled);
    std::ranges::transform(job.map.value, std::back_inserter(sample->value), sampled);
    return sample;
}

Trace runTrial(const Job& job, const Subject& subject, const Finding& finding) {
    const Trace& trace = subject.trace;
    if (subject.isSmall())
        return runJob(job, subject.inspection.progress, trace);
    const RecordsPtr sample = recordsUnder(job, subject, trialRecords(subject, finding.records));
    return runJob(job, subject.inspection.progress,
                  {.job = job, .source = trace.source, .table = trace.table, .records = sample});
}

/// Someone who pasted Java wants Java back, to take to their own project.
JobChange keepingJava(JobChange change, const Job& before, const Trace& trial) {
    for (const java::Hook hook : {java::Hook::Partitioner, java::Hook::Sort, java::Hook::Group}) {
        // Ranges are quantiles of the trial's sample, and follow only a form.
        const bool ranged = change.job.partition.form().method == PartitionMethod::Range;
        if (javaOf(before, hook).empty() || !javaOf(change.job, hook).empty() || ranged)
            continue;
        try {
            const std::string statements = formAsJava(trial, hook);
            setJava(change.job, hook, javaOf(before, hook));
            setJava(change.job, hook, withReturnReplaced(change.job, hook, statements).value_or(statements));
        } catch (const Error&) {
            continue; // A field's name is not one that Java can use, so the form stays.
        }
    }
    return change;
}

bool isSerious(const findings::CheckResult& result) {
    return result.fault && result.fault->finding.severity != Severity::Note;
}

} // namespace

std::optional<JobChange> chooseFix(const Subject& subject, const std::vector<findings::CheckResult>& results,
                                   std::size_t check, const Proposals& proposals) {
    const Finding& finding = results[check].fault->finding;
    const bool mayFail = subject.trace.failure && !results[check].fault->stopsJob;
    std::optional<JobChange> best;
    // A note is not worth a new warning.
    std::ptrdiff_t fewest = finding.severity == Severity::Note ? std::ranges::count_if(results, isSerious) + 1
                                                               : std::ssize(results);
    for (const JobChange& remedy : proposals) {
        const Trace trial = runTrial(remedy.job, subject, finding);
        // A job that fails may go on failing for another fault, but a mended partitioner must work.
        if (!trial.partitions || (trial.failure && !mayFail) ||
            (trial.partitions->failure && finding.id == "illegal-partition"))
            continue;
        const Run trialRun = viewOf(trial);
        findings::Inspection again(trialRun, subject.inspection.progress);
        const std::vector<findings::CheckResult> after = findings::runChecks(again);
        const std::ptrdiff_t left = std::ranges::count_if(after, isSerious);
        if (after[check].fault || left >= fewest)
            continue;
        // Java that is written from a sample would not allow for missing values outside it.
        best = trial.records->size == subject.inspection.records.size
                   ? keepingJava(remedy, subject.trace.job, trial)
                   : remedy;
        fewest = left;
        if (left == 0)
            break;
    }
    return best;
}

} // namespace shufflescope::remedies
