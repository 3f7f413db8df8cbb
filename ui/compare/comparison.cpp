#include "ui/compare/comparison.h"

#include "engine/base/text.h"
#include "engine/compare/matching.h"

namespace shufflescope {

Comparison::Comparison(Session& session) : session_(session) {
    connect(&session, &Session::runChanged, this, [this](Session::Cause cause) {
        if (cause == Session::Cause::Opened)
            stop();
        else if (active())
            compare();
    });
    connect(&session, &Session::selectionChanged, this, &Comparison::followSelection);
}

void Comparison::pin() {
    pinned_ = session_.run();
    selectionInA_.reset();
    Q_EMIT pinnedChanged();
    compare();
    followSelection();
}

void Comparison::compareWithoutGrouping() {
    pin();
    session_.edit(Tr::tr("Remove the Grouping Comparator"), [](Job& job) { job.group = {}; });
}

void Comparison::goBackToA() {
    session_.edit(Tr::tr("Go Back to A"), [this](Job& job) { job = pinned_->trace.job; });
}

void Comparison::stop() {
    if (!active())
        return;
    pinned_.reset();
    difference_.reset();
    selectionInA_.reset();
    differ_.abandon();
    Q_EMIT pinnedChanged();
    Q_EMIT differenceChanged();
}

void Comparison::compare() {
    difference_.reset();
    differ_.start([this, a = pinned_, b = session_.run()](Progress& progress) {
        return [this, found = std::make_shared<const Difference>(compareTraces(a->trace, b->trace, progress))] {
            difference_ = found;
            Q_EMIT differenceChanged();
            if (!selectionInA_)
                followSelection();
        };
    });
    Q_EMIT differenceChanged();
}

std::optional<Selection> Comparison::across(Side from, const std::optional<Selection>& selection) const {
    const Both<const Trace&> traces{pinned_->trace, session_.run()->trace};
    const bool sameInput = traces.a.source == traces.b.source || (difference_ && difference_->sameInput);
    if (!selection || !sameInput)
        return std::nullopt;
    const Trace& to = traces[opposite(from)];
    const std::optional<RowId> row = counterpart(traces[from], selection->row, to);
    if (!row)
        return std::nullopt;
    return selection->record ? Selection{*row, counterpart(traces[from], *selection->record, to)}
                             : Selection::ofRow(to, *row);
}

void Comparison::followSelection() {
    if (!active())
        return;
    selectionInA_ = across(Side::B, session_.selection().current());
    Q_EMIT selectionChanged();
}

std::vector<RecordId> Comparison::markedInA() const {
    std::vector<RecordId> records;
    for (const RecordId record : session_.selection().marked())
        if (const auto inA = across(Side::B, Selection::ofRecord(session_.run()->trace, record));
            inA && inA->record)
            records.push_back(*inA->record);
    return records;
}

void Comparison::selectInA(const std::optional<Selection>& selection) {
    session_.selection().select(across(Side::A, selection));
    // The way back from B would lose a record that only A has.
    selectionInA_ = selection;
    Q_EMIT selectionChanged();
}

void Comparison::toggleMarkInA(const Selection& selection) {
    if (const std::optional<Selection> inB = across(Side::A, selection); inB && inB->record)
        session_.selection().toggleMark(*inB->record);
}

void Comparison::select(const Instance& instance) {
    if (!instance.record)
        session_.selection().select(std::nullopt);
    else if (instance.side == Side::A)
        selectInA(Selection::ofRecord(pinned_->trace, *instance.record));
    else
        session_.selection().select(Selection::ofRecord(session_.run()->trace, *instance.record));
}

} // namespace shufflescope
