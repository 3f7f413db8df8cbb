#include "engine/java/running/frame.h"

namespace shufflescope::java {

void Frame::fetchValue() {
    rows[0] = group[valuesRead++];
    reserve = std::min(reserve + budget::stepsPerValue,
                       budget::steps + budget::savedStepsPerValue * static_cast<std::int64_t>(valuesRead));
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
