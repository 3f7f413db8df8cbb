#include "engine/findings/checks.h"
#include "engine/findings/comparator_laws.h"
#include "engine/findings/source_lines.h"
#include "engine/run/model/field_comparator.h"

#include <algorithm>

namespace shufflescope::findings {
namespace {

/// All pairs of a few keys and, if there are more, the pairs that a loss is most likely to show in.
std::vector<KeyPair> pairsThatMayLose(Inspection& inspection, Comparator comparator, bool hashes) {
    const Names& fields = inspection.fieldsOf(comparator);
    const std::vector<RecordId>& keys = inspection.classesBy(fields).leaders;
    std::vector<KeyPair> pairs;
    const std::vector<RecordId> few = spreadOver(keys, everyPairKeys);
    for (std::size_t gap = 1; gap < few.size(); ++gap)
        for (std::size_t i = gap; i < few.size(); ++i)
            pairs.push_back({few[i - gap], few[i]});
    if (keys.size() <= everyPairKeys)
        return pairs;

    // Neighbours differ by a fraction. The ends of a stretch with the same leading fields differ the most.
    const FieldComparator byFields(inspection.records, fields);
    std::vector<std::size_t> starts(fields.size());
    for (std::size_t i = 1; i <= keys.size(); ++i) {
        inspection.progress.throwIfCancelled();
        if (i < keys.size())
            pairs.push_back({keys[i - 1], keys[i]});
        const std::size_t ended = i < keys.size() ? byFields.decide(keys[i - 1], keys[i]).decidedBy + 1 : 0;
        for (std::size_t field = ended; field < fields.size(); ++field)
            if (const std::size_t start = std::exchange(starts[field], i); i - start > 2)
                pairs.push_back({keys[start], keys[i - 1]});
    }
    // Keys with the same hash code meet only in the comparator's own order.
    if (hashes) {
        const std::vector<RecordId> own = inspection.logic.sort(comparator, keys, inspection.progress);
        for (std::size_t i = 1; i < own.size(); ++i)
            pairs.push_back({own[i - 1], own[i]});
    }
    return pairs;
}

/// Java's compare tells 0.0 from -0.0, but a subtraction that does not has lost nothing.
bool differOnlyInZeros(const Inspection& inspection, Comparator comparator, KeyPair pair) {
    return std::ranges::any_of(inspection.fieldsOf(comparator), [&](const std::string& name) {
        const Column& column = *inspection.records.field(name).column;
        const Value a = column.at(pair.a);
        const Value b = column.at(pair.b);
        return a.kind == Kind::Double && b.kind == Kind::Double && a.asDouble() == b.asDouble() &&
               compareValues(a, b) != 0;
    });
}

QString lossText(LossKind kind) {
    switch (kind) {
    case LossKind::Wraps: return Tr::tr("In %1, a number that does not fit in its type wraps round.");
    case LossKind::DropsFraction: return Tr::tr("In %1, the fraction is dropped.");
    case LossKind::HashCodes: return Tr::tr("In %1, hash codes stand in for the keys.");
    }
    Q_UNREACHABLE();
}

/// `result` is what the comparator says of the pair.
Fault lossyFault(const Inspection& inspection, Comparator comparator, KeyPair pair, std::int32_t result) {
    const bool grouping = comparator == Comparator::Grouping;
    const PossibleLoss loss = lossBehind(inspection, comparator, std::array{pair})
                                  .value_or(inspection.logic.probe().possibleLosses(comparator).front());
    if (result > 0)
        std::swap(pair.a, pair.b);
    QString claim = Tr::tr("So the sort comparator puts %1 before %2, which is the wrong way round.");
    QString effect = Tr::tr("The keys reach the reducer in the wrong order, and Hadoop reports nothing.");
    if (result == 0) {
        claim = grouping ? Tr::tr("So the grouping comparator calls %1 and %2 equal.")
                         : Tr::tr("So the sort comparator calls %1 and %2 equal.");
        effect = grouping || !inspection.hasGrouping()
                     ? Tr::tr("Different keys can share one reduce call, and Hadoop reports nothing.")
                     : Tr::tr("Those keys reach the reducer in any order, and Hadoop reports nothing.");
    } else if (grouping) {
        claim = Tr::tr("So the grouping comparator tells %1 from %2.");
        effect = Tr::tr("Keys that belong together get separate reduce calls.");
    }
    return {{.id = "lossy-comparison",
             .title = grouping ? Tr::tr("The grouping comparator loses a difference")
                               : Tr::tr("The sort comparator loses a difference"),
             .message = fill(lossText(loss.kind), excerpt(loss.expression.toStdString(), 100)) + u' ' +
                        fill(claim, inspection.keyOf(pair.a), inspection.keyOf(pair.b)),
             .effect = effect,
             .records = {pair.a, pair.b},
             .source = loss.source},
            LossyComparison{grouping, loss.source.lineInSetting}};
}

CheckResult checkLosses(Inspection& inspection, Comparator comparator) {
    const CodeProbe& probe = inspection.logic.probe();
    const std::vector<PossibleLoss> losses = probe.possibleLosses(comparator);
    if (losses.empty())
        return {};
    const std::vector<KeyPair> pairs = pairsThatMayLose(
        inspection, comparator, std::ranges::count(losses, LossKind::HashCodes, &PossibleLoss::kind) > 0);
    const std::vector<std::int32_t> given = inspection.logic.compare(comparator, pairs, inspection.progress);
    const CallResults exact = probe.compareExactly(comparator, std::nullopt, pairs, inspection.progress);
    const ComparatorLaws laws(comparator);
    // Two keys that merge are a worse fault, and a plainer proof, than two that change places.
    std::optional<std::size_t> proof;
    for (std::size_t i = 0; i < pairs.size() && !(proof && given[*proof] == 0); ++i)
        if (laws.sign(given[i]) != laws.sign(exact.at(i)) && (!proof || given[i] == 0) &&
            !differOnlyInZeros(inspection, comparator, pairs[i]))
            proof = i;
    if (proof)
        return {lossyFault(inspection, comparator, pairs[*proof], given[*proof])};

    const bool complete = inspection.classesBy(inspection.fieldsOf(comparator)).leaders.size() <= everyPairKeys;
    return {.passed = fill(complete ? Tr::tr("%1 loses no difference between the keys of this input.")
                                    : Tr::tr("%1 lost no difference in a sample of the pairs of keys."),
                           comparator == Comparator::Sort ? Tr::tr("The sort comparator")
                                                          : Tr::tr("The grouping comparator"))};
}

} // namespace

CheckResult checkLossySort(Inspection& inspection) {
    return inspection.sortLies ? CheckResult() : checkLosses(inspection, Comparator::Sort);
}

CheckResult checkLossyGrouping(Inspection& inspection) {
    return inspection.groupingLies || !inspection.hasGrouping() ? CheckResult()
                                                                : checkLosses(inspection, Comparator::Grouping);
}

} // namespace shufflescope::findings
