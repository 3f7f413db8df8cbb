#include "engine/base/parallel.h"
#include "engine/findings/checks.h"
#include "engine/findings/output_difference.h"
#include "engine/findings/sort_form.h"
#include "engine/run/words/record_text.h"

#include <algorithm>

namespace shufflescope::findings {
namespace {

using java::Hook;
using Tie = std::span<RecordId>;

constexpr std::size_t mostFieldsBroughtForward = 3;
constexpr std::size_t shufflesTried = 8;

/// The fields whose order of arrival the grouping or the reducer could notice, and that the sort leaves open.
Names noticedFields(const Inspection& inspection) {
    const Job& job = inspection.job;
    Names read = !job.reduce.isJava() ? Names() : inspection.fieldsRead(Hook::Reducer);
    if (!job.reduce.isJava())
        for (const auto& [aggregate, field] : reduceColumns(job))
            if (aggregate == Aggregate::First || aggregate == Aggregate::Last || aggregate == Aggregate::List)
                read.push_back(field);
    if (job.group.isSet())
        std::ranges::copy(inspection.fieldsRead(Hook::Group), std::back_inserter(read));
    const Names settled = !job.sort.isJava() ? namesOf(sortFields(job)) : Names();
    Names noticed;
    for (const std::string& name : read)
        if (!contains(settled, name) && !contains(noticed, name))
            noticed.push_back(name);
    return noticed;
}

/// The runs of records that the sort calls equal, and runs of the job with those in other orders.
class Ties {
public:
    explicit Ties(const Inspection& inspection) : trace_(inspection.trace), progress_(inspection.progress) {
        Job ungrouped = trace_.job;
        ungrouped.group = {};
        runs_ = trace_.job.group.isSet()
                    ? groupRecords(*trace_.records, *trace_.partitions, *trace_.sorted, ungrouped, progress_)
                    : trace_.groups;
        if (runs_->failure)
            throw runs_->failure->error;
    }

    bool varyIn(const Column& column) const {
        std::atomic<bool> vary = false;
        const Buffer<RecordId>& order = trace_.sorted->order;
        forEachTie([&](Range tie) {
            for (std::size_t i = tie.begin + 1; i < tie.end && !vary; ++i)
                if (compareValues(column.at(order[tie.begin]), column.at(order[i])) != 0)
                    vary = true;
        });
        return vary;
    }

    /// Groups and reduces again, without the cost of another sort.
    Trace runWith(const std::function<void(Tie)>& reorder) const {
        auto sorted = std::make_shared<Sorted>(Sorted{.order = Buffer<RecordId>(trace_.records->size)});
        std::ranges::copy(trace_.sorted->order, sorted->order.begin());
        forEachTie([&](Range tie) { reorder({sorted->order.data() + tie.begin, tie.size()}); });
        Trace reordered = trace_;
        reordered.sorted = sorted;
        reordered.groups = nullptr;
        return runJob(trace_.job, progress_, reordered);
    }

private:
    void forEachTie(const std::function<void(Range)>& visit) const {
        const std::size_t runsPerBlock =
            std::max<std::size_t>(1, runs_->count() * recordBlock / trace_.records->size);
        forBlocks(runs_->count(), runsPerBlock, progress_, [&](Range block) {
            for (std::size_t run = block.begin; run < block.end; ++run)
                if (const Range tie = runs_->positions(CallId(run)); tie.size() > 1)
                    visit(tie);
        });
    }

    const Trace& trace_;
    Progress& progress_;
    GroupsPtr runs_;
};

/// Gives one end of a tie another value, which neither reversal nor a shuffle does for one odd record in many.
void bringOddOneOut(Tie tie, const FieldComparator& byFields, bool toBack) {
    RecordId& end = toBack ? tie.back() : tie.front();
    const auto odd =
        std::ranges::find_if(tie, [&](RecordId record) { return byFields.decide(record, end).sign != 0; });
    if (odd != tie.end())
        std::swap(end, *odd);
}

/// A run with another order of ties that does not write the same.
struct Upset {
    Trace trace;
    OutputDifference difference;
    std::optional<std::size_t> ties; ///< The value of sort.ties that gives this order, if one does.
};

class UpsetSearch {
public:
    explicit UpsetSearch(const Inspection& inspection) : inspection_(inspection) {}

    /// Whether a further order could still tell more: a change of content, or one that the user can repeat.
    bool goesOn() const { return !worst || worst->difference.orderOnly || !worst->ties; }

    void consider(Trace other, std::optional<std::size_t> ties) {
        const Trace& trace = inspection_.trace;
        if (other.failure && !other.reduction)
            throw other.failure->error;
        // That scattered groups fall apart in another way is no news.
        if (inspection_.groupsScattered && !std::ranges::equal(trace.groups->starts, other.groups->starts)) {
            regrouped = true;
            return;
        }
        std::optional<OutputDifference> difference = compareOutputs(trace, other, inspection_.progress);
        if (other.failure && !difference)
            difference = OutputDifference{.line = trace.reduction->lineCount()};
        if (difference && (!worst || std::pair(!difference->orderOnly, ties.has_value()) >
                                         std::pair(!worst->difference.orderOnly, worst->ties.has_value())))
            worst = Upset{std::move(other), *difference, ties};
    }

    std::optional<Upset> worst;
    bool regrouped = false;

private:
    const Inspection& inspection_;
};

JobChange withTies(const Job& job, std::size_t ties) {
    JobChange change{ties == 0   ? Tr::tr("Keep ties in input order")
                     : ties == 1 ? Tr::tr("Reverse the ties")
                                 : Tr::tr("Shuffle the ties"),
                     job};
    change.job.sort.ties = ties;
    return change;
}

void tryOtherOrders(UpsetSearch& search, const Inspection& inspection, const Ties& ties, const Names& varying) {
    const Job& job = inspection.job;
    const std::size_t own = job.sort.ties;
    search.consider(ties.runWith([](Tie tie) { std::ranges::reverse(tie); }),
                    own <= 1 ? std::optional(1 - own) : std::nullopt);
    // A line for every record is the same lines in any order.
    const bool writesAll =
        !job.reduce.isJava() && job.reduce.form().each == Each::Record && !job.reduce.form().limit;
    const auto goesOn = [&] { return search.goesOn() && !(writesAll && search.worst && search.worst->ties); };
    // Each order costs a run of the reducer, so Java on a large input gets the fewest.
    const bool costly = job.reduce.isJava() && inspection.records.size > smallInput;
    for (std::size_t i = 0; i < std::min(varying.size(), costly ? 1 : mostFieldsBroughtForward); ++i) {
        const FieldComparator byFields(inspection.records, costly ? varying : Names{varying[i]});
        for (const bool toBack : {false, true})
            if (goesOn() && !(costly && toBack && search.worst))
                search.consider(ties.runWith([&](Tie tie) { bringOddOneOut(tie, byFields, toBack); }),
                                std::nullopt);
    }
    for (std::size_t seed = 0; seed < 2 + shufflesTried && inspection.records.size <= smallInput && goesOn();
         ++seed)
        if (seed != own)
            search.consider(runJob(withTies(job, seed).job, inspection.progress, inspection.trace), seed);
}

/// Two tied records that changed places and that differ: in the call whose line changed, or else nearest
/// before.
std::vector<RecordId> swappedPair(const Inspection& inspection, const Upset& upset, const Names& varying) {
    const Trace& trace = inspection.trace;
    const FieldComparator byFields(inspection.records, varying);
    const std::size_t calls = trace.groups->count();
    const CallId changed = callOfLine(trace, upset.difference.line);
    for (std::size_t back = 0; back < calls; ++back) {
        const Range positions = trace.groups->positions(CallId((changed + calls - back) % calls));
        for (std::size_t i = positions.begin; i < positions.end; ++i) {
            const RecordId now = trace.recordAt(Position(i));
            const RecordId then = upset.trace.recordAt(Position(i));
            if (byFields.decide(now, then).sign != 0)
                return {now, then};
        }
    }
    return {};
}

/// Sorts by `fields` as well, while every record keeps its reducer, its group and its columns.
JobChange withTiesBroken(const Inspection& inspection, std::vector<SortField> by, const Names& fields) {
    const Job& job = inspection.job;
    for (const std::string& name : fields)
        if (!contains(namesOf(by), name))
            by.push_back({name});
    JobChange change = withSort(job, by);
    Job& changed = change.job;
    if (!job.group.isSet())
        changed.group = groupBy(inspection.fieldsRead(Hook::Sort));
    if (!job.partition.isJava())
        changed.partition.editForm().by = inspection.fieldsRead(Hook::Partitioner);
    for (const std::string& name : fields) {
        if (contains(job.map.key, name))
            continue;
        change.description = fill(Tr::tr("Move %1 into the key and sort by it"), namesText(fields));
        changed.map.key.push_back(name);
        // Java goes on reading the field from the value.
        if (!job.reduce.isJava() && !job.partition.isJava())
            std::erase(changed.map.value, name);
    }
    if (!job.reduce.isJava() && reduceColumns(changed) != reduceColumns(job))
        changed.reduce.editForm().columns = reduceColumns(job);
    return change;
}

} // namespace

Verdict checkOrderDependent(Inspection& inspection) {
    const Trace& trace = inspection.trace;
    if (trace.failure || inspection.sortLies || inspection.groupingLies)
        return {};
    const QString independent = Tr::tr("The output does not depend on the order of tied records.");
    Names varying = noticedFields(inspection);
    if (varying.empty())
        return {.passed = independent};
    const Ties ties(inspection);
    std::erase_if(
        varying, [&](const std::string& name) { return !ties.varyIn(*inspection.records.field(name).column); });
    if (varying.empty())
        return {.passed = independent};

    UpsetSearch search(inspection);
    tryOtherOrders(search, inspection, ties, varying);
    if (!search.worst)
        return {.passed = search.regrouped
                              ? QString()
                              : Tr::tr("The output was the same in a sample of other orders of tied records.")};
    const Upset& upset = *search.worst;
    const std::vector<RecordId> pair = swappedPair(inspection, upset, varying);
    if (pair.empty())
        return {};

    const bool orderOnly = upset.difference.orderOnly;
    const QString now = lineText(trace, upset.difference.line);
    const QString then = lineText(upset.trace, upset.difference.line);
    Verdict verdict{Finding{
        .id = "order-dependent",
        .severity = orderOnly ? Severity::Note : Severity::Warning,
        .title = orderOnly ? Tr::tr("The order of lines depends on ties")
                           : Tr::tr("The result depends on the order of ties"),
        .message = fill(
            Tr::tr("The sort calls two records equal: %1, and %2. Hadoop promises no order for such ties."),
            inspection.pairOf(pair[0]), inspection.pairOf(pair[1])),
        .effect = upset.trace.failure
                      ? fill(Tr::tr("In another order the job fails: %1"), upset.trace.failure->error.cause())
                  : orderOnly
                      ? fill(Tr::tr("The same lines are written, but %1 and %2 can change places."), now, then)
                      : fill(Tr::tr("The job writes %1 now, and %2 in another order. On a cluster that can "
                                    "change from run to run."),
                             now, then),
        .records = pair}};
    if (upset.ties)
        verdict.finding->demonstration = withTies(inspection.job, *upset.ties);
    if (const SortForm form = sortFormOf(inspection); form.faithful) {
        for (std::size_t i = 0; varying.size() > 1 && i < std::min(varying.size(), mostFieldsBroughtForward) &&
                                inspection.records.size <= smallInput;
             ++i)
            verdict.remedies.push_back(withTiesBroken(inspection, form.by, {varying[i]}));
        verdict.remedies.push_back(withTiesBroken(inspection, form.by, varying));
    }
    return verdict;
}

} // namespace shufflescope::findings
