#include "ui/compare/comparison.h"

#include "engine/base/text.h"
#include "engine/compare/matching.h"
#include "engine/job/edits.h"

namespace shufflescope {

Comparison::Comparison(Session& session) : session_(session) {
    connect(&session, &Session::runChanged, this, [this](Session::Cause cause) {
        // A recording cannot be edited, so it is pinned to be compared with what is opened next.
        if (cause == Session::Cause::Opened && !(active() && pinned_->savedReport))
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

void Comparison::compareWithoutCombiner() {
    pin();
    session_.edit(Tr::tr("remove the combiner"), [](Job& job) { job = withoutCombiner(job); });
}

void Comparison::goBackToA() {
    session_.edit(Tr::tr("Go Back to A"), [this](Job& job) { job = pinned_->trace().job; });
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
        return [this, found = std::make_shared<const Difference>(compareRuns(*a, *b, progress))] {
            difference_ = found;
            Q_EMIT differenceChanged();
            if (!selectionInA_)
                followSelection();
        };
    });
    Q_EMIT differenceChanged();
}

std::optional<Selection> Comparison::across(Side from, const std::optional<Selection>& selection) const {
    const Both<const Run&> runs{*pinned_, *session_.run()};
    const bool sameInput = pinned_ == session_.run() ||
                           (betweenJobs() && pinned_->trace().source == session_.run()->trace().source) ||
                           (difference_ && difference_->sameInput);
    if (!selection || !sameInput)
        return std::nullopt;
    const Run& to = runs[opposite(from)];
    const std::optional<RowId> row = counterpart(runs[from], selection->row, to);
    if (!row)
        return std::nullopt;
    return selection->record ? Selection{*row, counterpart(runs[from], *selection->record, to)}
                             : to.selectionOf(*row);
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
        if (const auto inA = across(Side::B, session_.run()->selectionOf(record)); inA && inA->record)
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
        selectInA(pinned_->selectionOf(*instance.record));
    else
        session_.selection().select(session_.run()->selectionOf(*instance.record));
}

} // namespace shufflescope
