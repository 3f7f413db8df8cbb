#include "engine/base/text.h"
#include "engine/run/kinds/stage_traits.h"
#include "engine/run/model/field_comparator.h"
#include "engine/run/words/run_text.h"

namespace shufflescope {
namespace {

QString rangeReason(const QString& key, const QStringList& splits, qsizetype partition) {
    if (splits.empty())
        return Tr::tr("the keys are too alike to be split into ranges");
    if (partition == 0)
        return fill(Tr::tr("%1 sorts before the first split point, %2"), key, splits.front());
    if (partition >= splits.size())
        return fill(Tr::tr("%1 is at or after the last split point, %2"), key, splits.back());
    return fill(Tr::tr("%1 is at or after the split point %2 and before %3"), key, splits[partition - 1],
                splits[partition]);
}

QString hashReason(const Run& run, const Names& by, RecordId record, std::int32_t partition) {
    const std::int32_t hash = FieldComparator(run.records(), by).hashOf(record);
    const QString kept = hash < 0 ? fill("(%1 & MAX_VALUE)", hash) : toQString(hash);
    return fill(Tr::tr("the hash of %1 is %2, and %3 % %4 = %5"), fieldsText(run, by, record), hash, kept,
                run.reducers(), partition);
}

/// Such as "1991 % 2 = 1". The run must have several reducers.
QString partitionReason(const Run& run, RecordId record) {
    const StageView& stage = run.stage(Stage::Partition);
    const Rule::Partitioner* form = stage.rule.partitioner();
    const bool failedHere = record == stage.size();
    const Decision decision = !form || failedHere ? run.decisions().at(Stage::Partition, record)
                                                  : Decision{static_cast<std::int32_t>(run.reducerOf(record))};
    if (!form || !decision.result)
        return decisionText("getPartition", decision);
    const QString fields = fieldsText(run, form->by, record);
    switch (form->method) {
    case PartitionMethod::Hash: return hashReason(run, form->by, record, *decision.result);
    case PartitionMethod::Modulo: return fill("%1 % %2 = %3", fields, run.reducers(), *decision.result);
    case PartitionMethod::Range: return rangeReason(fields, form->splits, std::max(0, *decision.result));
    }
    Q_UNREACHABLE();
}

/// A step partitions one record, in the order in which they were emitted.
class PartitionStage final : public StageTraits {
public:
    using StageTraits::StageTraits;

    const char* id() const override { return "partition"; }
    QString name() const override { return Tr::tr("Partition"); }
    QString caption() const override { return Tr::tr("The partitioner has sent each record to one reducer."); }
    ColumnWidths widths() const override { return {106, 140, 175}; }

    Runs runs() const override { return Runs::OfSpills; }

    QStringList summaries(const Run& run) const override {
        const StageView& stage = run.stage(kind());
        QStringList texts = countAndNumber(run.reducers(), Tr::tr("1 partition"), Tr::tr("%1 partitions"));
        if (run.reducers() == 1 || run.reducers() > 3 || stage.size() > 99)
            return texts;
        std::vector<std::size_t> counts(run.reducers());
        for (std::size_t record = 0; record < stage.size(); ++record)
            ++counts[run.reducerOf(RecordId(record))];
        QStringList sizes;
        std::ranges::transform(counts, std::back_inserter(sizes), grouped);
        return {sizes.join(" + "), texts.back()};
    }

    Selection subjectOf(const Run& run, std::size_t step) const override {
        return run.selectionOf(RecordId(step));
    }
    std::optional<std::size_t> stepOf(const Run& run, Position position) const override {
        return run.stage(kind()).recordAt(position);
    }

    QString narrate(const Run& run, std::size_t step) const override {
        const RecordId record(step);
        if (run.reducers() == 1)
            return fill(Tr::tr("%1 goes to reducer 0. With one reducer, Hadoop never calls the partitioner."),
                        keyText(run, record));
        return fill(Tr::tr("%1 goes to reducer %2, because %3."), keyText(run, record),
                    std::size_t{run.reducerOf(record)}, partitionReason(run, record));
    }

    QString why(const Run& run, RecordId asked) const override {
        const RecordId record = run.originOf(asked);
        // The record at which the stage failed has a reason too.
        if (!run.stage(kind()).reached() || record > run.stage(kind()).size())
            return {};
        return run.reducers() == 1 ? Tr::tr("one reducer, so the partitioner is not called")
                                   : partitionReason(run, record);
    }

    Question ask(const Run& run, std::size_t step) const override {
        const std::size_t right = run.reducerOf(RecordId(step));
        const std::size_t count = std::min<std::size_t>(run.reducers(), mostChoices);
        const std::size_t first = std::min(right - std::min(right, step % count), run.reducers() - count);
        Question question{fill(Tr::tr("Which reducer gets %1?"), keyText(run, RecordId(step))),
                          {},
                          static_cast<qsizetype>(right - first)};
        for (std::size_t reducer = first; reducer < first + count; ++reducer)
            question.choices += fill(Tr::tr("reducer %1"), reducer);
        return question;
    }
};

} // namespace

const StageTraits& partitionStage() {
    static const PartitionStage traits(Stage::Partition);
    return traits;
}

} // namespace shufflescope
