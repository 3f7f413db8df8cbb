#include "engine/java/running/frame.h"

namespace shufflescope::java {

void Frame::fetchValue() {
    rows[0] = group[valuesRead++];
    reserve = std::min(reserve + budget::stepsPerValue,
                       budget::steps + budget::savedStepsPerValue * static_cast<std::int64_t>(valuesRead));
}

Cell Frame::freshCopy(Cell record, std::size_t line) const {
    if (const auto index = static_cast<std::size_t>(record.whole); !record.isNull() && index < rows.size()) {
        record.whole = static_cast<std::int64_t>(rows.size() + rows[index]);
        record.size = static_cast<std::uint32_t>(line);
    }
    return record;
}

std::size_t Frame::rowOfFresh(const Cell& record, std::size_t field) {
    const std::size_t row = static_cast<std::size_t>(record.whole) - rows.size();
    const Column& column = *fields[field].column;
    if (missteps.keptObject == 0 && compareValues(column.at(row), column.at(rows[0])) != 0)
        missteps.keptObject = record.size;
    return row;
}

void Frame::refuel() {
    if (progress != nullptr)
        progress->throwIfCancelled();
    spent += budget::stepsBetweenCancelChecks - fuel;
    reserve += fuel - budget::stepsBetweenCancelChecks;
    fuel = budget::stepsBetweenCancelChecks;
    if (reserve + fuel < 0)
        fail(Tr::tr("The code took too many steps in one call. Is there a loop that never ends?"));
}

void Frame::collect() {
    unitCache = {};
    heap.collect({slots, slotCount});
}

} // namespace shufflescope::java
