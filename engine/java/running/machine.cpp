#include "engine/java/running/program.h"

namespace shufflescope::java {

/// On cache lines of its own, since each thread's machine writes to its frame in every call.
struct alignas(64) Machine::State {
    ProgramPtr program;
    Columns columns;
    std::vector<BoundField> fields;
    std::vector<Cell> slots;
    bool isSetUp = false;
    SharedSteps* sharedSteps = nullptr;
    std::size_t lastRecord = 0;
    Frame frame;

    State(ProgramPtr itsProgram, Columns itsColumns)
        : program(std::move(itsProgram)), columns(std::move(itsColumns)) {
        bind(columns.input, program->signature.input.size());
        bind(columns.key, program->signature.key.size());
        bind(columns.value, program->signature.value.size());
        // Spare slots at both ends keep other threads' data off these cache lines.
        constexpr std::size_t spare = 64 / sizeof(Cell);
        slots.resize(program->slots.size() + 2 * spare);
        std::copy(program->slots.begin(), program->slots.end(), slots.begin() + spare);
        frame.slots = slots.data() + spare;
        frame.slotCount = program->slots.size();
        frame.fields = fields.data();
    }

    void bind(const std::vector<const Column*>& side, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            const Column* const column = i < side.size() ? side[i] : nullptr;
            fields.push_back(column != nullptr ? BoundField{column->cells(), column->missingFlags(), column}
                                               : BoundField());
        }
    }

    std::int64_t run(const Routine& routine) {
        frame.fuel = budget::stepsBetweenCancelChecks;
        frame.reserve = budget::steps;
        try {
            if (frame.heap.wantsCollection()) [[unlikely]]
                collectBetweenCalls();
            if (!frame.recording) [[likely]]
                return routine.plain->compute(frame).whole;
            frame.sightings.clear();
            return routine.recording->compute(frame).whole;
        } catch (const Fault& fault) {
            throw routine.errorOf(fault);
        }
    }

    void collectBetweenCalls() {
        for (Cell& local : std::span(frame.slots, frame.slotCount).subspan(program->firstLocal))
            if (local.has(Cell::OnHeap))
                local = {};
        frame.collect();
    }

    void runReducer(const Routine& routine, std::span<const RecordId> group, const Write* write) {
        frame.group = group;
        frame.valuesRead = 0;
        frame.valuesUsedUp = false;
        frame.write = write;
        // Hadoop reads past the values that a call left, so the cleanup sees the last record.
        frame.rows[0] = group.empty() ? lastRecord : std::size_t{group.front()};
        if (!group.empty())
            lastRecord = group.back();
        run(routine);
        frame.spent += budget::stepsBetweenCancelChecks - frame.fuel;
        // Updating the shared budget after every short call would make the threads wait for each other.
        if (frame.spent >= budget::stepsBetweenCancelChecks || group.empty())
            paySharedSteps(routine);
    }

    void paySharedSteps(const Routine& routine) {
        const std::int64_t spent = std::exchange(frame.spent, 0);
        if (sharedSteps != nullptr && spent > 0 &&
            sharedSteps->fetch_sub(spent, std::memory_order_relaxed) < spent)
            throw routine.errorOf(
                {Tr::tr("The reducers together took too many steps. Shorten the loops, or use "
                        "fewer reducers."),
                 {}});
    }
};

Machine::Machine(ProgramPtr program, Columns columns)
    : state_(std::make_unique<State>(std::move(program), std::move(columns))) {}
Machine::Machine(const Machine& other) : Machine(other.state_->program, other.state_->columns) {}
Machine::Machine(Machine&& other) noexcept = default;
Machine::~Machine() = default;

void Machine::watch(const Progress& progress) {
    state_->frame.progress = &progress;
}

std::int64_t stepsForAllReducers(std::size_t records) {
    return budget::sharedSteps + budget::sharedStepsPerRecord * static_cast<std::int64_t>(records);
}

void Machine::drawOn(SharedSteps& steps) {
    state_->sharedSteps = &steps;
}

void Machine::record(std::vector<PathStep>* path) {
    state_->frame.path = path;
    state_->frame.recording = path != nullptr || state_->frame.tracer != nullptr;
}

void Machine::trace(const Tracer* tracer) {
    state_->frame.tracer = tracer;
    state_->frame.recording = tracer != nullptr || state_->frame.path != nullptr;
}

bool Machine::filter(std::size_t row) {
    state_->frame.rows[0] = row;
    return state_->run(state_->program->body) != 0;
}

void Machine::map(std::size_t row, const Emit& emit) {
    state_->frame.rows[0] = row;
    state_->frame.emit = &emit;
    state_->run(state_->program->body);
}

std::int32_t Machine::partition(RecordId record, std::int32_t numPartitions) {
    state_->frame.rows[0] = record;
    state_->frame.slots[numPartitionsSlot] = Cell::ofWhole(numPartitions);
    return static_cast<std::int32_t>(state_->run(state_->program->body));
}

std::int32_t Machine::compare(RecordId a, RecordId b) {
    state_->frame.rows = {a, b};
    return static_cast<std::int32_t>(state_->run(state_->program->body));
}

void Machine::setUp() {
    state_->runReducer(state_->program->state, {}, nullptr);
    state_->isSetUp = true;
}

std::size_t Machine::reduce(std::span<const RecordId> group, const Write& write) {
    if (!state_->isSetUp)
        setUp();
    state_->runReducer(state_->program->body, group, &write);
    return valuesRead();
}

std::size_t Machine::valuesRead() const {
    return state_->frame.valuesRead;
}

void Machine::useFreshObjects() {
    state_->frame.freshObjects = true;
}

const Missteps& Machine::missteps() const {
    return state_->frame.missteps;
}

void Machine::cleanUp(const Write& write) {
    if (!state_->isSetUp)
        setUp();
    state_->runReducer(state_->program->cleanup, {}, &write);
}

} // namespace shufflescope::java
