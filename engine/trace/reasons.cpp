#include "engine/trace/reasons.h"

#include "engine/base/text.h"
#include "engine/run/words/record_text.h"
#include "engine/trace/verdicts.h"

namespace shufflescope {
namespace {

QString rangeReason(const Records& records, const Partitioner& partitioner, RecordId record,
                    std::size_t partition) {
    const std::vector<Partitioner::Split>& splits = partitioner.splits();
    Names fields;
    for (const auto& part : partitioner.fields())
        fields.push_back(part.field->name);
    const QString key = fieldsText(records, fields, record);
    if (splits.empty())
        return Tr::tr("the keys are too alike to be split into ranges");
    if (partition == 0)
        return fill(Tr::tr("%1 sorts before the first split point, %2"), key, tupleText(splits[0]));
    if (partition == splits.size())
        return fill(Tr::tr("%1 is at or after the last split point, %2"), key, tupleText(splits.back()));
    return fill(Tr::tr("%1 is at or after the split point %2 and before %3"), key,
                tupleText(splits[partition - 1]), tupleText(splits[partition]));
}

QString equalFields(const FieldComparator& comparator, std::size_t count) {
    Names names;
    for (std::size_t i = 0; i < count; ++i)
        names.push_back(comparator.parts()[i].field->name);
    return fill(count == 1 ? Tr::tr("%1 is equal") : Tr::tr("%1 are equal"), excerpt(join(names, ", ")));
}

QString javaReason(const char* method, const Verdict& verdict) {
    const java::PathStep last = verdict.path.empty() ? java::PathStep() : verdict.path.back();
    if (!verdict.result)
        return fill(Tr::tr("%1 fails on line %2"), method, last.line);
    return fill(Tr::tr("%1 returns %2 on line %3"), method, *verdict.result, last.line);
}

QString javaPartitionReason(Partitioner& partitioner, RecordId record) {
    Verdict verdict;
    if (partitioner.machine())
        partitioner.machine()->record(&verdict.path);
    try {
        verdict.result = partitioner(record);
    } catch (const Error& error) {
        return javaReason("getPartition", {std::nullopt, {{error.place().line, {}}}});
    }
    const QString reason = javaReason("getPartition", verdict);
    // A step reads "code: working". The working is enough, where it is plain which colon starts it.
    const QString step = verdict.path.empty() ? QString() : verdict.path.back().text;
    return step.count(": ") == 1 ? reason + ": " + step.section(": ", 1) : reason;
}

} // namespace

QString partitionReason(const Trace& trace, RecordId record) {
    Partitioner partitioner = *trace.partitions->partitioner;
    const PartitionSpec& spec = trace.job.partition;
    const bool failedHere = record == trace.partitions->assigned;
    if (partitioner.machine() || (failedHere && spec.form().method == PartitionMethod::Range))
        return javaPartitionReason(partitioner, record);
    const std::int32_t partition = partitioner(record);
    const QString fields = fieldsText(*trace.records, partitionFields(trace.job), record);
    if (spec.form().method == PartitionMethod::Range)
        return rangeReason(*trace.records, partitioner, record, static_cast<std::size_t>(partition));
    if (spec.form().method == PartitionMethod::Modulo)
        return fill("%1 % %2 = %3", fields, spec.reducers, partition);
    const std::int32_t hash = partitioner.hashOf(record);
    const QString kept = hash < 0 ? fill("(%1 & MAX_VALUE)", hash) : toQString(hash);
    return fill(Tr::tr("the hash of %1 is %2, and %3 % %4 = %5"), fields, hash, kept, spec.reducers, partition);
}

QString sortReason(const Trace& trace, RecordId a, RecordId b) {
    const KeyComparator sorting = KeyComparator::sorting(*trace.records, trace.job);
    if (!sorting.fields()) {
        const Verdict verdict = verdictOn(sorting, a, b);
        return fill(verdict.result > 0    ? Tr::tr("%1, which contradicts its other answers")
                    : verdict.result == 0 ? Tr::tr("%1, a tie")
                                          : "%1",
                    javaReason("compare", verdict));
    }
    const FieldComparator& comparator = *sorting.fields();
    const FieldComparator::Verdict verdict = comparator.decide(a, b);
    if (verdict.sign == 0)
        return fill(Tr::tr("%1, a tie"), equalFields(comparator, verdict.decidedBy));
    const FieldComparator::Part& part = comparator.parts()[verdict.decidedBy];
    const Value first = part.field->column->at(a);
    const Value second = part.field->column->at(b);
    const QString name = excerpt(part.field->name);
    const QString decision =
        first.missing() || second.missing()
            ? fill(Tr::tr("%1 decides, and a missing value sorts last"), name)
            : fill(part.descending ? Tr::tr("%1 decides, descending: %2 %3 %4")
                                   : Tr::tr("%1 decides: %2 %3 %4"),
                   name, valueText(first), compareValues(first, second) < 0 ? "<" : ">", valueText(second));
    return verdict.decidedBy == 0
               ? decision
               : fill(Tr::tr("%1, so %2"), equalFields(comparator, verdict.decidedBy), decision);
}

QString groupReason(const Trace& trace, RecordId previous, RecordId next) {
    const KeyComparator grouping = KeyComparator::grouping(*trace.records, trace.job);
    if (!grouping.fields())
        return javaReason("compare", verdictOn(grouping, previous, next));
    const FieldComparator& comparator = *grouping.fields();
    const FieldComparator::Verdict verdict = comparator.decide(previous, next);
    if (verdict.sign == 0)
        return equalFields(comparator, verdict.decidedBy);
    const Field& field = *comparator.parts()[verdict.decidedBy].field;
    return fill(Tr::tr("%1 differs: %2 ≠ %3"), excerpt(field.name), valueText(field.column->at(previous)),
                valueText(field.column->at(next)));
}

QString lineText(const Job& job, std::span<const Value> line) {
    constexpr std::size_t longest = 200;
    QStringList cells;
    for (const Value& value : line.first(std::min<std::size_t>(line.size(), 40)))
        cells += value.kind == Kind::Text ? excerpt(value.text(), longest) : toQString(toString(value));
    return cells.join(job.outputSeparator == "\t" ? QStringLiteral("  ") : excerpt(job.outputSeparator));
}

QStringList outputText(const Trace& trace, Range lines) {
    OutputLines output;
    trace.reduction->fetch(lines, Detail::Preview, output);
    QStringList texts;
    for (std::size_t i = 0; i < output.size(); ++i)
        texts += lineText(trace.job, output.line(i));
    return texts;
}

} // namespace shufflescope
