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

Range Run::parentsOf(Stage kind, Position position) const {
    return traitsOf(kind).parentsOf(*this, position);
}

std::optional<Position> Run::positionIn(Stage kind, const Selection& selection) const {
    if (kind == Stage::Input)
        return Position(selection.row);
    return selection.record ? stage(kind).positionOf(*selection.record) : std::nullopt;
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
