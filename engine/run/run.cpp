#include "engine/run/run.h"

#include "engine/run/kinds/stage_traits.h"

namespace shufflescope {
namespace {

class NoOutput final : public Reduction {
public:
    std::size_t valuesRead(CallId) const override { return 0; }
    Range linesOf(CallId) const override { return {}; }
    Range partLines(PartitionId) const override { return {}; }
    std::size_t lineCount() const override { return 0; }
    std::size_t stepsBefore(CallId) const override { return 0; }
    std::size_t linesAfter(CallId, std::size_t) const override { return 0; }
    void fetch(Range, Detail, OutputLines& out) const override { out = {}; }
    Names columnNames() const override { return {}; }
};

Run::Parts notBegun() {
    Run::Parts parts;
    for (const Stage kind : {Stage::Input, Stage::Map})
        parts.stages.push_back({.kind = kind});
    for (const Stage kind : {Stage::Partition, Stage::Sort, Stage::Group, Stage::Reduce})
        parts.stages.push_back({.kind = kind, .laneKind = LaneKind::Reducer});
    return parts;
}

} // namespace

Run::Run() : Run(notBegun()) {}

Run::Run(Parts parts) : parts_(std::move(parts)) {
    if (!parts_.input)
        parts_.input = std::make_shared<InputRows>();
    if (!parts_.records)
        parts_.records = std::make_shared<Records>();
    if (!parts_.reducerOf)
        parts_.reducerOf = std::make_shared<Buffer<PartitionId>>();
    if (!parts_.calls)
        parts_.calls = std::make_shared<Groups>(Buffer<Position>(1), std::vector<std::size_t>(reducers() + 1));
    if (!parts_.output)
        parts_.output = std::make_shared<NoOutput>();
    for (const StageView& view : stages())
        timeline_.append(view.kind, traitsOf(view.kind).steps(*this));
}

void Run::throwIfFailed() const {
    if (failure())
        throw failure()->error;
}

bool Run::has(Stage kind) const {
    return std::ranges::find(stages(), kind, &StageView::kind) != stages().end();
}

const StageView& Run::stage(Stage kind) const {
    static const StageView absent;
    const auto found = std::ranges::find(stages(), kind, &StageView::kind);
    return found == stages().end() ? absent : *found;
}

const StageView* Run::before(Stage kind) const {
    return kind == stages().front().kind ? nullptr : &stage(kind) - 1;
}

const StageView* Run::after(Stage kind) const {
    return kind == stages().back().kind ? nullptr : &stage(kind) + 1;
}

const CombinedRecords* Run::combinedIn(Stage kind) const {
    const auto found = std::ranges::find(parts_.combined, kind, &CombinedRecords::stage);
    return found == parts_.combined.end() ? nullptr : &*found;
}

const CombinedRecords* Run::combinedHolding(RecordId record) const {
    for (const CombinedRecords& combined : parts_.combined)
        if (stage(combined.stage).order->records().contains(record))
            return &combined;
    return nullptr;
}

std::size_t Run::recordCount() const {
    return parts_.combined.empty() ? records().size : stage(parts_.combined.back().stage).order->records().end;
}

RecordFields Run::fieldsOf(RecordId record) const {
    const CombinedRecords* combined = combinedHolding(record);
    if (!combined)
        return {records(), record};
    return {*combined->records, RecordId(*stage(combined->stage).positionOf(record))};
}

PartitionId Run::reducerOfCombined(RecordId record) const {
    return (*combinedHolding(record)->reducerOf)[fieldsOf(record).index];
}

RecordId Run::firstParentOf(RecordId combined) const {
    const Stage kind = combinedHolding(combined)->stage;
    return before(kind)->recordAt(parentsOf(kind, *stage(kind).positionOf(combined)).begin);
}

RecordId Run::originOf(RecordId record) const {
    while (combinedHolding(record))
        record = firstParentOf(record);
    return record;
}

Range Run::childrenOf(RecordId record) const {
    for (const CombinedRecords& combined : parts_.combined) {
        if (const std::optional<Position> position = before(combined.stage)->positionOf(record)) {
            const Range written = combined.outputOf(combined.callReading(*position));
            const std::size_t first = stage(combined.stage).order->records().begin;
            return {first + written.begin, first + written.end};
        }
    }
    return {};
}

bool Run::areRelated(RecordId a, RecordId b) const {
    const auto [earlier, later] = std::minmax(a, b);
    if (a == b || !combinedHolding(later))
        return a == b;
    // A call that writes very many records is followed through its first ones, so that painting stays quick.
    constexpr std::size_t mostFollowed = 64;
    const Range children = childrenOf(earlier);
    for (std::size_t child = children.begin; child < std::min(children.end, children.begin + mostFollowed);
         ++child)
        if (childrenOf(RecordId(child)).contains(later))
            return true;
    return children.contains(later);
}

Selection Run::selectionOf(RecordId record) const {
    const auto [columns, index] = fieldsOf(record);
    return {columns.rowOf(index), record};
}

Range Run::parentsOf(Stage kind, Position position) const {
    return traitsOf(kind).parentsOf(*this, position);
}

std::optional<Position> Run::positionIn(Stage kind, const Selection& selection) const {
    if (kind == Stage::Input)
        return Position(selection.row);
    const Range held = stage(kind).order->records();
    if (!selection.record || held.empty())
        return std::nullopt;
    RecordId record = *selection.record;
    while (record < held.begin) {
        const Range children = childrenOf(record);
        if (children.empty())
            return std::nullopt;
        record = RecordId(children.begin);
    }
    while (record >= held.end && combinedHolding(record))
        record = firstParentOf(record);
    return stage(kind).positionOf(record);
}

Selection Run::occupantOf(Stage kind, std::size_t position) const {
    return kind == Stage::Input ? selectionOf(RowId(position)) : selectionOf(stage(kind).recordAt(position));
}

Selection Run::selectionOf(RowId row) const {
    const Range emitted = records().recordsOf(row);
    return {row, emitted.empty() ? std::nullopt : std::optional(RecordId(emitted.begin))};
}

std::optional<Selection> Run::subjectOf(StepIndex step) const {
    const Step at = timeline().at(step);
    return step == 0 ? std::nullopt : std::optional(traitsOf(at.stage).subjectOf(*this, at.index));
}

void Run::prepare(Progress& progress) const {
    for (const StageView& view : stages())
        view.order->prepare(progress);
}

} // namespace shufflescope
