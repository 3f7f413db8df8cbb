#include "engine/findings/source_lines.h"

#include "engine/findings/comparator_laws.h"

namespace shufflescope::findings {
namespace {

using MaybeLine = std::optional<SourceLine>;

/// Finds the line for each kind of fault, from the records of its proof.
class LineFinder {
public:
    LineFinder(const Inspection& inspection, const Fault& fault)
        : inspection_(inspection), probe_(inspection.logic.probe()), fault_(fault),
          proof_(fault.finding.records) {}

    MaybeLine operator()(const InconsistentSort&) const { return contradicting(Comparator::Sort); }
    MaybeLine operator()(const InconsistentGrouping&) const { return contradicting(Comparator::Grouping); }
    MaybeLine operator()(const IllegalPartition&) const { return partitioning(); }
    MaybeLine operator()(const Skew&) const { return partitioning(); }
    MaybeLine operator()(const NoTotalOrder&) const { return partitioning(); }
    MaybeLine operator()(const MissingGrouping&) const { return deciding(Comparator::Sort); }

    MaybeLine operator()(const SplitGroup&) const {
        return inspection_.isCode(Stage::Partition) ? partitioning() : deciding(Comparator::Grouping);
    }
    MaybeLine operator()(const ScatteredGroup&) const {
        return deciding(inspection_.isCode(Stage::Sort) ? Comparator::Sort : Comparator::Grouping);
    }
    MaybeLine operator()(const NumberAsText& fault) const {
        return probe_.lineReading(Stage::Sort, {fault.field});
    }
    MaybeLine operator()(const OrderDependent& fault) const {
        return inspection_.isCode(Stage::Reduce) ? probe_.lineReading(Stage::Reduce, fault.fields)
                                                 : deciding(Comparator::Sort);
    }
    MaybeLine operator()(const KeyChanges&) const {
        Names varying = inspection_.facts.reducer.keyFieldsAfterLoop;
        std::erase_if(varying, [&](const std::string& name) {
            const Column& column = *inspection_.records.field(name).column;
            return compareValues(column.at(proof_.front()), column.at(proof_.back())) == 0;
        });
        return probe_.lineReadingAfterLoop(varying);
    }
    MaybeLine operator()(const CombinerChangesResult&) const {
        return inspection_.given.logic()->probe().lineReading(Stage::Combine, {});
    }
    /// The other kinds are about the reducer as a whole, unless their checks know better.
    MaybeLine operator()(const auto&) const { return probe_.lineReading(Stage::Reduce, {}); }

private:
    MaybeLine partitioning() const {
        return probe_.linePartitioning(proof_.empty() ? RecordId(0) : proof_.front(),
                                       fault_.shownByReducers.value_or(inspection_.facts.reducers),
                                       inspection_.progress);
    }

    MaybeLine deciding(Comparator comparator) const {
        if (proof_.empty())
            return std::nullopt;
        return probe_.lineDeciding(comparator, {proof_[0], proof_[proof_.size() > 1 ? 1 : 0]},
                                   inspection_.progress);
    }

    MaybeLine contradicting(Comparator comparator) const {
        std::vector<KeyPair> pairs;
        for (const RecordId a : proof_)
            for (const RecordId b : proof_)
                pairs.push_back({a, b});
        if (const std::optional<PossibleLoss> loss = lossBehind(inspection_, comparator, pairs))
            return loss->source;
        return deciding(comparator);
    }

    const Inspection& inspection_;
    const CodeProbe& probe_;
    const Fault& fault_;
    const std::vector<RecordId>& proof_;
};

} // namespace

std::optional<PossibleLoss> lossBehind(const Inspection& inspection, Comparator comparator,
                                       std::span<const KeyPair> pairs) {
    const CodeProbe& probe = inspection.logic.probe();
    const std::vector<PossibleLoss> losses = probe.possibleLosses(comparator);
    const CallResults given = inspection.logic.tryCompare(comparator, pairs, inspection.progress);
    const ComparatorLaws laws(comparator);
    // From the last, since a cast that follows a wide subtraction is the one to blame.
    for (std::size_t loss = losses.size(); loss-- > 0;) {
        const CallResults exact = probe.compareExactly(comparator, loss, pairs, inspection.progress);
        for (std::size_t i = 0; i < std::min(given.results.size(), exact.results.size()); ++i)
            if (laws.sign(given.results[i]) != laws.sign(exact.results[i]))
                return losses[loss];
    }
    return std::nullopt;
}

std::optional<SourceLine> sourceOf(const Inspection& inspection, const Fault& fault) {
    return fault.finding.source ? fault.finding.source : std::visit(LineFinder(inspection, fault), fault.kind);
}

} // namespace shufflescope::findings
