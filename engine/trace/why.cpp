#include "engine/trace/why.h"

#include "engine/base/text.h"
#include "engine/run/words/record_text.h"
#include "engine/trace/reasons.h"
#include "engine/trace/timeline.h"

#include <QFileInfo>

namespace shufflescope {
namespace {

QString whyPartition(const Trace& trace, RecordId record) {
    return trace.partitions->reducers() == 1 ? Tr::tr("one reducer, so the partitioner is not called")
                                             : partitionReason(trace, record);
}

QString whySorted(const Trace& trace, Position position) {
    const Range lane = trace.partitions->lane(trace.partitions->laneAt(position));
    if (lane.size() == 1)
        return Tr::tr("alone in its reducer");
    const RecordId record = trace.recordAt(position);
    const bool first = position == lane.begin;
    const RecordId other = trace.recordAt(Position(first ? position + 1 : position - 1));
    return fill(first ? Tr::tr("before %1: %2") : Tr::tr("after %1: %2"), keyText(*trace.records, other),
                first ? sortReason(trace, record, other) : sortReason(trace, other, record));
}

QString whyGrouped(const Trace& trace, Position position) {
    const PartitionId reducer = trace.partitions->laneAt(position);
    if (position == trace.partitions->lane(reducer).begin)
        return fill(Tr::tr("first in reducer %1: opens a call"), std::size_t{reducer});
    const bool opens = trace.groups->starts[trace.groups->callAt(position)] == position;
    return fill(opens ? Tr::tr("opens a call: %1") : Tr::tr("joins the call: %1"),
                groupReason(trace, trace.recordAt(Position(position - 1)), trace.recordAt(position)));
}

QString whyWritten(const Trace& trace, Position position) {
    const Reduction& reduction = *trace.reduction;
    const CallId call = trace.groups->callAt(position);
    const std::size_t nth = position - trace.groups->starts[call];
    const std::size_t read = reduction.valuesRead(call);
    if (nth > 0 && nth >= read)
        return Tr::tr("delivered, but not read");
    // The first line that is written once this record has been seen.
    const Range lines = reduction.linesOf(call);
    const std::size_t line = lines.begin + (nth > 0 ? reduction.linesAfter(call, nth) : 0);
    const QString role =
        read == 0 ? Tr::tr("the call's key") : fill(Tr::tr("read as value %1"), grouped(nth + 1));
    if (line >= lines.end)
        return role;
    const PartitionId reducer = trace.partitions->laneAt(position);
    return fill(Tr::tr("%1; %2, line %3: %4"), role, partName(reducer),
                grouped(line - reduction.partLines(reducer).begin + 1),
                outputText(trace, {line, line + 1}).front());
}

} // namespace

QString partName(PartitionId reducer) {
    return QStringLiteral("part-r-%1").arg(std::size_t{reducer}, 5, 10, QChar(u'0'));
}

QString parseReason(const Trace& trace, RowId row) {
    constexpr std::size_t mostFields = 12;
    const Table& table = *trace.table;
    const Place place = table.placeOf(row);
    const QString where =
        table.source().files.size() > 1
            ? fill(Tr::tr("%1, line %2"), QFileInfo(place.file).fileName(), grouped(place.line))
            : fill(Tr::tr("line %1"), grouped(place.line));
    if (table.isBad(row))
        return where + ": " + table.whyBad(row).cause();
    const RowParser parsed = table.reparse(row);
    const std::vector<FieldSpec>& fields = table.input().fields;
    QStringList parts;
    for (std::size_t i = 0; i < std::min(fields.size(), mostFields); ++i) {
        const QString typed = valueText(Value::ofText(parsed.cell(i)));
        parts += fields[i].type == Type::Text ? typed : typed + " → " + valueText(table.field(i).at(row));
    }
    return where + ": " + (parts.empty() ? valueText(Value::ofText(table.text(row))) : parts.join(", "));
}

std::vector<Reason> whyHere(const Trace& trace, const Lineage& lineage, RecordId record) {
    std::vector<Reason> reasons{{Stage::Map, parseReason(trace, trace.records->rowOf(record))}};
    if (trace.partitions && record <= trace.partitions->assigned)
        reasons.push_back({Stage::Partition, whyPartition(trace, record)});
    if (!trace.sorted || trace.sorted->failure)
        return reasons;
    const Position position = lineage.sortedPositionOf(record);
    reasons.push_back({Stage::Sort, whySorted(trace, position)});
    if (trace.groups && !trace.groups->failure)
        reasons.push_back({Stage::Group, whyGrouped(trace, position)});
    if (trace.reduction && stepsTakenBy(trace, trace.groups->callAt(position), trace.records->size) > 0)
        reasons.push_back({Stage::Reduce, whyWritten(trace, position)});
    return reasons;
}

} // namespace shufflescope
