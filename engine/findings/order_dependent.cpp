#include "engine/base/parallel.h"
#include "engine/findings/checks.h"
#include "engine/findings/output_change.h"
#include "engine/findings/output_text.h"
#include "engine/run/model/field_comparator.h"
#include "engine/run/outputs/same_output.h"
#include "engine/run/words/record_text.h"

#include <algorithm>

namespace shufflescope::findings {
namespace {

using Tie = std::span<RecordId>;

constexpr std::size_t mostFieldsBroughtForward = 3;
constexpr std::size_t shufflesTried = 8;

/// The fields whose order of arrival the grouping or the reducer could notice, and that the sort leaves open.
Names noticedFields(const Inspection& inspection) {
    Names read = inspection.facts.reducer.orderSensitiveFields;
    if (inspection.hasGrouping())
        std::ranges::copy(inspection.facts.groupingFields, std::back_inserter(read));
    const Names settled = inspection.isCode(Stage::Sort) ? Names() : inspection.facts.sortFields;
    Names noticed;
    for (const std::string& name : read)
        if (!contains(settled, name) && !contains(noticed, name))
            noticed.push_back(name);
    return noticed;
}

/// The runs of records that the sort calls equal, and runs of the job with those in other orders.
class Ties {
public:
    explicit Ties(const Inspection& inspection)
        : inspection_(inspection), runs_(inspection.logic.ties(inspection.progress)) {}

    bool varyIn(const Column& column) const {
        std::atomic<bool> vary = false;
        const std::span<const RecordId> order = inspection_.sorted;
        forEachTie([&](Range tie) {
            for (std::size_t i = tie.begin + 1; i < tie.end && !vary; ++i)
                if (compareValues(column.at(order[tie.begin]), column.at(order[i])) != 0)
                    vary = true;
        });
        return vary;
    }

    /// Groups and reduces again, without the cost of another sort.
    Run runWith(const std::function<void(Tie)>& reorder) const {
        Buffer<RecordId> order(inspection_.sorted.size());
        std::ranges::copy(inspection_.sorted, order.begin());
        forEachTie([&](Range tie) { reorder({order.data() + tie.begin, tie.size()}); });
        return inspection_.logic.rerun({.sortedOrder = std::move(order)}, inspection_.progress);
    }

private:
    void forEachTie(const std::function<void(Range)>& visit) const {
        const std::size_t runsPerBlock =
            std::max<std::size_t>(1, runs_->count() * recordBlock / inspection_.records.size);
        forBlocks(runs_->count(), runsPerBlock, inspection_.progress, [&](Range block) {
            for (std::size_t run = block.begin; run < block.end; ++run)
                if (const Range tie = runs_->positions(CallId(run)); tie.size() > 1)
                    visit(tie);
        });
    }

    const Inspection& inspection_;
    GroupsPtr runs_;
};

/// Swaps one end of a tie with a record that differs from it. If only one record in many differs, neither
/// reversing nor shuffling is likely to bring it there.
void bringOddOneOut(Tie tie, const FieldComparator& byFields, bool toBack) {
    RecordId& end = toBack ? tie.back() : tie.front();
    const auto odd =
        std::ranges::find_if(tie, [&](RecordId record) { return byFields.decide(record, end).sign != 0; });
    if (odd != tie.end())
        std::swap(end, *odd);
}

/// The call in which the reducer failed. Past the last call if it failed later, or not at all.
std::size_t failingCall(const Run& run) {
    const std::optional<RecordId> record = run.failure() ? run.failure()->record : std::nullopt;
    const std::optional<Position> position =
        record ? run.positionIn(Stage::Group, run.selectionOf(*record)) : std::nullopt;
    return position ? std::size_t{run.calls().callAt(*position)} : run.calls().count();
}

/// A run with another order of ties that does not write the same.
struct Counterexample {
    Run run;
    OutputDifference difference;
    std::optional<std::size_t> ties; ///< The Variation::ties that gives this order, if one does.
};

class CounterexampleSearch {
public:
    explicit CounterexampleSearch(const Inspection& inspection) : inspection_(inspection) {}

    /// Whether a further order could still tell more: a change of content, or one that the user can repeat.
    bool goesOn() const { return !worst || worst->difference.orderOnly || !worst->ties; }

    void consider(Run other, std::optional<std::size_t> ties) {
        const Run& run = inspection_.run;
        if (other.failure() && !other.stage(Stage::Reduce).reached())
            throw other.failure()->error;
        // Scattered groups have been reported, and another order only breaks them up differently.
        if (inspection_.groupsScattered && !std::ranges::equal(run.calls().starts, other.calls().starts)) {
            regrouped = true;
            return;
        }
        if (run.failure())
            return considerRescue(std::move(other), ties);
        std::optional<OutputDifference> difference = compareAllowingRounding(run, other, inspection_.progress);
        if (difference && !difference->orderOnly && differOnlyByRounding(run, other, inspection_.progress))
            return;
        if (other.failure() && !difference)
            difference = OutputDifference{.line = run.output().lineCount()};
        if (difference && (!worst || std::pair(!difference->orderOnly, ties.has_value()) >
                                         std::pair(!worst->difference.orderOnly, worst->ties.has_value())))
            worst = Counterexample{std::move(other), *difference, ties};
    }

    std::optional<Counterexample> worst;
    bool regrouped = false;

private:
    /// The job fails now. An order counts if the failing call gets through, though a later one may not.
    void considerRescue(Run other, std::optional<std::size_t> ties) {
        if (!other.failure())
            worst = Counterexample{std::move(other), {}, ties};
        else if (!worst && failingCall(other) > failingCall(inspection_.run))
            worst = Counterexample{std::move(other), {}, std::nullopt};
    }

    const Inspection& inspection_;
};

void tryOtherOrders(CounterexampleSearch& search, const Inspection& inspection, const Ties& ties,
                    const Names& varying) {
    const std::size_t own = inspection.facts.ties;
    search.consider(ties.runWith([](Tie tie) { std::ranges::reverse(tie); }),
                    own <= 1 ? std::optional(1 - own) : std::nullopt);
    // A line for every record is the same lines in any order.
    const bool writesAll = inspection.facts.reducer.writesEveryRecord;
    const auto goesOn = [&] { return search.goesOn() && !(writesAll && search.worst && search.worst->ties); };
    // Each order costs a run of the reducer, so code on a large input gets the fewest.
    const bool costly = inspection.isCode(Stage::Reduce) && inspection.records.size > smallInput;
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
            search.consider(inspection.logic.rerun({.ties = seed}, inspection.progress), seed);
}

/// Two tied records that changed places and that differ: in the call whose line changed, or else nearest
/// before.
std::vector<RecordId> swappedPair(const Inspection& inspection, const Counterexample& example,
                                  const Names& varying) {
    const Run& run = inspection.run;
    const FieldComparator byFields(inspection.records, varying);
    const std::size_t calls = run.calls().count();
    const std::size_t changed =
        run.failure() ? failingCall(run) : std::size_t{callOfLine(run, example.difference.line)};
    for (std::size_t back = 0; back < calls; ++back) {
        const Range positions = run.calls().positions(CallId((changed + calls - back) % calls));
        for (std::size_t i = positions.begin; i < positions.end; ++i) {
            const RecordId now = inspection.sorted[i];
            const RecordId then = example.run.reducerInput().recordAt(i);
            if (byFields.decide(now, then).sign != 0)
                return {now, then};
        }
    }
    return {};
}

QString effectText(const Run& run, const Counterexample& example) {
    if (run.failure())
        return fill(Tr::tr("The reducer fails in this order, and gets past that point in another: %1"),
                    run.failure()->error.cause());
    if (example.run.failure())
        return fill(Tr::tr("In another order the job fails: %1"), example.run.failure()->error.cause());
    const QString now = quotedLine(run, example.difference.line);
    const QString then = quotedLine(example.run, example.difference.line);
    if (example.difference.orderOnly)
        return fill(Tr::tr("The same lines are written, but %1 and %2 can change places."), now, then);
    return fill(Tr::tr("The job writes %1 now, and %2 in another order. On a cluster that can "
                       "change from run to run."),
                now, then);
}

} // namespace

CheckResult checkOrderDependent(Inspection& inspection) {
    const Run& run = inspection.run;
    if (!run.stage(Stage::Reduce).reached() || inspection.sortLies || inspection.groupingLies)
        return {};
    // A job that fails has no output of which anything could pass.
    const auto pass = [&](const QString& sentence) {
        return CheckResult{.passed = run.failure() ? QString() : inspection.ofUncombined(sentence)};
    };
    const QString independent = Tr::tr("The output does not depend on the order of tied records.");
    Names varying = noticedFields(inspection);
    if (varying.empty())
        return pass(independent);
    const Ties ties(inspection);
    std::erase_if(
        varying, [&](const std::string& name) { return !ties.varyIn(*inspection.records.field(name).column); });
    if (varying.empty())
        return pass(independent);

    CounterexampleSearch search(inspection);
    tryOtherOrders(search, inspection, ties, varying);
    if (!search.worst)
        return search.regrouped
                   ? CheckResult()
                   : pass(Tr::tr("The output was the same in a sample of other orders of tied records."));
    const Counterexample& example = *search.worst;
    const std::vector<RecordId> pair = swappedPair(inspection, example, varying);
    if (pair.empty())
        return {};

    const bool orderOnly = example.difference.orderOnly;
    const bool stops = run.failure() && inspection.given.failure();
    inspection.tiesMatter = !orderOnly;
    Finding finding{
        .id = "order-dependent",
        .severity = orderOnly ? Severity::Note : Severity::Warning,
        .title = orderOnly ? Tr::tr("The order of lines depends on ties")
                           : Tr::tr("The result depends on the order of ties"),
        .message = fill(
            Tr::tr("The sort calls two records equal: %1, and %2. Hadoop promises no order for such ties."),
            inspection.pairOf(pair[0]), inspection.pairOf(pair[1])),
        .effect = effectText(run, example),
        .records = pair};
    if (stops)
        finding.severity = Severity::Error;
    return {Fault{
        .finding = finding, .kind = OrderDependent{varying}, .shownByTies = example.ties, .stopsJob = stops}};
}

} // namespace shufflescope::findings
