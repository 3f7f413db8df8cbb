#include "engine/trace/narration.h"

#include "engine/base/text.h"
#include "engine/run/words/record_text.h"
#include "engine/trace/reasons.h"

namespace shufflescope {
namespace {

QString narrateStart(const Trace& trace) {
    if (!trace.table)
        return {};
    if (trace.table->rowCount() == 0)
        return Tr::tr("The input has no records.");
    return counted(trace.table->rowCount(),
                   Tr::tr("The input has 1 line. The mapper will make a key and a value of it."),
                   Tr::tr("The input has %1 lines. The mapper will make a key and a value of each."));
}

QString narrateMap(const Trace& trace, RowId row) {
    const QString line = grouped(trace.table->lineNumber(row));
    if (trace.table->isBad(row))
        return fill(Tr::tr("Line %1 is skipped. %2"), line, trace.table->whyBad(row).cause());
    const Records& records = *trace.records;
    const Range emitted = records.recordsOf(row);
    const RecordId record(emitted.begin);
    if (emitted.empty())
        return fill(!trace.job.map.isJava()
                        ? Tr::tr("Line %1 does not meet the filter's condition, so it is dropped.")
                        : Tr::tr("The mapper reads line %1 and emits nothing."),
                    line);
    if (emitted.size() > 1)
        return fill(Tr::tr("The mapper reads line %1 and emits %2 records, with the keys %3 to %4."), line,
                    grouped(emitted.size()), keyText(records, record),
                    keyText(records, RecordId(emitted.end - 1)));
    if (records.value.empty())
        return fill(Tr::tr("The mapper reads line %1 and emits the key %2, with no value."), line,
                    keyText(records, record));
    return fill(Tr::tr("The mapper reads line %1 and emits the key %2 with the value %3."), line,
                keyText(records, record), valueText(records, record));
}

QString narratePartition(const Trace& trace, RecordId record) {
    const QString key = keyText(*trace.records, record);
    if (trace.partitions->reducers() == 1)
        return fill(Tr::tr("%1 goes to reducer 0. With one reducer, Hadoop never calls the partitioner."), key);
    return fill(Tr::tr("%1 goes to reducer %2, because %3."), key, std::size_t{trace.partitions->of(record)},
                partitionReason(trace, record));
}

QString narrateSort(const Trace& trace, Position position) {
    const PartitionId reducer = trace.partitions->laneAt(position);
    const Range lane = trace.partitions->lane(reducer);
    const RecordId record = trace.recordAt(position);
    const QString key = keyText(*trace.records, record);
    if (lane.size() == 1)
        return fill(Tr::tr("%1 is the only key of reducer %2, so there is nothing to compare."), key,
                    std::size_t{reducer});
    if (position == lane.begin) {
        const RecordId next = trace.recordAt(Position(position + 1));
        return fill(Tr::tr("%1 sorts first in reducer %2, before %3: %4."), key, std::size_t{reducer},
                    keyText(*trace.records, next), sortReason(trace, record, next));
    }
    const RecordId previous = trace.recordAt(Position(position - 1));
    return fill(Tr::tr("%1 sorts after %2: %3."), key, keyText(*trace.records, previous),
                sortReason(trace, previous, record));
}

QString narrateGroup(const Trace& trace, Position position) {
    const PartitionId reducer = trace.partitions->laneAt(position);
    const RecordId record = trace.recordAt(position);
    const QString key = keyText(*trace.records, record);
    if (position == trace.partitions->lane(reducer).begin)
        return fill(Tr::tr("%1 is the first key of reducer %2, so it opens a reduce call."), key,
                    std::size_t{reducer});
    const RecordId previous = trace.recordAt(Position(position - 1));
    const bool opens = trace.groups->starts[trace.groups->callAt(position)] == position;
    return fill(opens ? Tr::tr("%1 opens a new reduce call. Against its neighbour %2, %3.")
                      : Tr::tr("%1 joins the same reduce call. Against its neighbour %2, %3."),
                key, keyText(*trace.records, previous), groupReason(trace, previous, record));
}

QString narrateWrites(const Trace& trace, CallStep step) {
    const std::size_t first = trace.reduction->linesOf(step.call).begin;
    const Range lines{first + (step.taken > 1 ? trace.reduction->linesAfter(step.call, step.taken - 1) : 0),
                      first + trace.reduction->linesAfter(step.call, step.taken)};
    if (lines.empty())
        return {};
    const QString text = outputText(trace, {lines.begin, lines.begin + 1}).front();
    return lines.size() == 1 ? fill(Tr::tr("It writes \"%1\"."), text)
                             : fill(Tr::tr("It writes %1 lines, from \"%2\" on."), grouped(lines.size()), text);
}

QString narrateReduce(const Trace& trace, CallStep step) {
    const Records& records = *trace.records;
    const Range positions = trace.groups->positions(step.call);
    const std::size_t read = trace.reduction->valuesRead(step.call);
    const RecordId record = trace.recordAt(Position(positions.begin + step.taken - 1));
    const QString key = keyText(records, record);
    const QString size = grouped(positions.size());
    QStringList sentences;
    if (step.taken == 1) {
        const std::size_t reducer = trace.partitions->laneAt(Position(positions.begin));
        sentences += fill(Tr::tr("Reducer %1 is called with the key %2 and %3."), reducer, key,
                          counted(positions.size(), Tr::tr("1 value"), Tr::tr("%1 values")));
        if (read > 0)
            sentences += records.value.empty()
                             ? Tr::tr("It reads the first.")
                             : fill(Tr::tr("It reads the first, %1."), valueText(records, record));
    } else {
        const RecordId previous = trace.recordAt(Position(positions.begin + step.taken - 2));
        sentences += records.value.empty()
                         ? fill(Tr::tr("The reducer reads value %1 of %2."), grouped(step.taken), size)
                         : fill(Tr::tr("The reducer reads value %1 of %2, %3."), grouped(step.taken), size,
                                valueText(records, record));
        if (FieldComparator(records, trace.job.map.key).decide(previous, record).sign != 0)
            sentences += fill(Tr::tr("The key changes to %1."), key);
    }
    sentences += narrateWrites(trace, step);
    if (const std::size_t unread = positions.size() - step.taken; step.taken >= read && unread > 0)
        sentences += counted(unread, Tr::tr("The other record is delivered but never read."),
                             Tr::tr("The other %1 records are delivered but never read."));
    const PartitionId lane = trace.partitions->laneAt(Position(positions.begin));
    const Range cleanup = trace.reduction->cleanupLines(lane);
    if (!cleanup.empty() && step.taken >= read && step.call + 1 == trace.groups->calls(lane).end)
        sentences += fill(Tr::tr("Then cleanup() writes \"%1\"."),
                          outputText(trace, {cleanup.begin, cleanup.begin + 1}).front());
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace

QString narrate(const Trace& trace, Step step) {
    switch (step.stage) {
    case Stage::Input: return narrateStart(trace);
    case Stage::Map: return narrateMap(trace, RowId(step.index));
    case Stage::Partition: return narratePartition(trace, RecordId(step.index));
    case Stage::Sort: return narrateSort(trace, Position(step.index));
    case Stage::Group: return narrateGroup(trace, Position(step.index));
    default: return narrateReduce(trace, callStep(trace, step.index));
    }
}

QString stageCaption(Stage stage) {
    const std::array captions{Tr::tr("The input, line by line."),
                              Tr::tr("The mapper has made a key and a value of each line."),
                              Tr::tr("The partitioner has sent each record to one reducer."),
                              Tr::tr("Each reducer's records are in the order of the sort comparator."),
                              Tr::tr("The grouping comparator has cut the sorted records into reduce calls, "
                                     "looking only at neighbours."),
                              Tr::tr("Each call has read what it needs of its values, and written its lines.")};
    return captions[static_cast<std::size_t>(stage)];
}

} // namespace shufflescope
