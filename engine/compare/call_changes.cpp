#include "engine/compare/call_changes.h"

#include "engine/base/parallel.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// The emitted records behind each reduce call. A combined record stands for all that went into it.
class CallContents {
public:
    CallContents(const Run& run, Progress& progress) : run_(run) {
        const StageView& grouped = run.stage(Stage::Group);
        if (!run.has(Stage::Combine)) {
            order = grouped.order->indices();
            starts = {run.calls().starts.data(), run.calls().count() + 1};
            return;
        }
        ownStarts_.emplace_back(0);
        for (std::size_t call = 0; call < run.calls().count(); ++call) {
            progress.throwIfCancelled();
            const Range positions = run.calls().positions(CallId(call));
            for (std::size_t position = positions.begin; position < positions.end; ++position)
                expand(grouped.recordAt(position));
            ownStarts_.emplace_back(ownOrder_.size());
        }
        order = ownOrder_;
        starts = ownStarts_;
    }
    CallContents(const CallContents&) = delete;

    std::size_t count() const { return starts.size() - 1; }
    std::size_t emitted() const { return run_.records().size; }
    Range positions(std::size_t call) const { return {starts[call], starts[call + 1]}; }

    std::span<const RecordId> order;
    std::span<const Position> starts;

private:
    void expand(RecordId record) {
        if (record < emitted())
            return ownOrder_.push_back(record);
        const Stage kind = run_.stage(Stage::Combine).positionOf(record) ? Stage::Combine : Stage::Recombine;
        const CombinedRecords& combined = *run_.combinedIn(kind);
        const Position position = *run_.stage(kind).positionOf(record);
        const std::size_t call = combined.callWriting(position);
        // Of several records that one call wrote, the first stands for its input.
        const Range given = combined.outputOf(call).begin == position ? combined.inputOf(call) : Range();
        for (std::size_t parent = given.begin; parent < given.end; ++parent)
            expand(run_.before(kind)->recordAt(parent));
    }

    const Run& run_;
    std::vector<RecordId> ownOrder_;
    std::vector<Position> ownStarts_;
};

/// Where a record is when the reducers get it.
struct Seat {
    CallId call;
    Position position;
    bool taken; ///< A combiner may drop a record.
};

Buffer<Seat> seatsOf(const CallContents& calls, Progress& progress) {
    Buffer<Seat> seats(calls.emitted());
    forBlocks(calls.order.size(), recordBlock, progress, [&](Range block) {
        std::size_t call = firstWhere({0, calls.count()},
                                      [&](std::size_t each) { return calls.starts[each + 1] > block.begin; });
        for (std::size_t position = block.begin; position < block.end; ++position) {
            while (calls.starts[call + 1] == position)
                ++call;
            seats[calls.order[position]] = {CallId(call), Position(position), true};
        }
    });
    return seats;
}

enum class Spread : std::uint8_t { Nowhere, OneCall, OneCallReordered, SeveralCalls };

/// Where the records of one call are in the other job.
struct Destination {
    CallId first;
    Spread spread = Spread::Nowhere;
    bool sharesWithMixed = false; ///< One of those calls also holds records from elsewhere.
};

Buffer<Destination> followCalls(Both<const CallContents&> contents, Side side, const RecordMatch& match,
                                Marks<bool>& openers, Progress& progress) {
    const CallContents& groups = contents[side];
    const CallContents& otherGroups = contents[opposite(side)];
    const Buffer<Seat> seats = seatsOf(contents[opposite(side)], progress);
    Buffer<Destination> destinations(groups.count());
    openers = Marks<bool>(groups.count());
    forBlocks(groups.count(), recordBlock, progress, [&](Range calls) {
        for (std::size_t call = calls.begin; call < calls.end; ++call) {
            const Range positions = groups.positions(CallId(call));
            Destination& to = destinations[call];
            Position last;
            for (std::size_t at = positions.begin; at < positions.end && to.spread != Spread::SeveralCalls;
                 ++at) {
                progress.throwIfCancelled();
                const std::optional<RecordId> other = match.across(side, groups.order[at]);
                if (!other || !seats[*other].taken)
                    continue;
                const Seat seat = seats[*other];
                if (at == positions.begin)
                    openers.set(call, otherGroups.starts[seat.call] != seat.position);
                if (to.spread == Spread::Nowhere)
                    to = {seat.call, Spread::OneCall};
                else if (seat.call != to.first)
                    to.spread = Spread::SeveralCalls;
                else if (seat.position < last)
                    to.spread = Spread::OneCallReordered;
                last = seat.position;
            }
        }
    });
    return destinations;
}

/// Finds the calls that come apart and whose pieces join other records: neither a plain split nor a plain
/// merge.
void findMixed(Both<const CallContents&> contents, const RecordMatch& match,
               Both<Buffer<Destination>>& destinations, Progress& progress) {
    const auto spreads = [](const Destination& to) { return to.spread == Spread::SeveralCalls; };
    if (std::ranges::none_of(destinations.a, spreads) || std::ranges::none_of(destinations.b, spreads))
        return;

    const Buffer<Seat> seats = seatsOf(contents.b, progress);
    for (std::size_t call = 0; call < destinations.a.size(); ++call) {
        Destination& fromA = destinations.a[call];
        const Range positions = spreads(fromA) ? contents.a.positions(CallId(call)) : Range();
        for (std::size_t at = positions.begin; at < positions.end; ++at) {
            progress.throwIfCancelled();
            if (const std::optional<RecordId> other = match.across(Side::A, contents.a.order[at]);
                other && seats[*other].taken)
                if (Destination& fromB = destinations.b[seats[*other].call]; spreads(fromB))
                    fromA.sharesWithMixed = fromB.sharesWithMixed = true;
        }
    }
}

/// The change of a call whose records are in several calls of the other job.
CallChange changeOfSpread(Side side, const Destination& to) {
    if (to.sharesWithMixed)
        return CallChange::Regrouped;
    return side == Side::A ? CallChange::Split : CallChange::Merged;
}

CallChange changeOfCall(Side side, const Destination& to, const Buffer<Destination>& back) {
    if (to.spread == Spread::Nowhere)
        return CallChange::None;
    if (to.spread == Spread::SeveralCalls)
        return changeOfSpread(side, to);
    if (back[to.first].spread == Spread::SeveralCalls)
        return changeOfSpread(opposite(side), back[to.first]);
    return to.spread == Spread::OneCallReordered ? CallChange::Reordered : CallChange::None;
}

} // namespace

void markCalls(Both<const Run&> runs, const RecordMatch& match, Both<Changes>& changes, Progress& progress) {
    if (&runs.a.calls() == &runs.b.calls())
        return;
    const CallContents a(runs.a, progress);
    const CallContents b(runs.b, progress);
    Both<Buffer<Destination>> destinations{followCalls({a, b}, Side::A, match, changes.a.openers, progress),
                                           followCalls({a, b}, Side::B, match, changes.b.openers, progress)};
    findMixed({a, b}, match, destinations, progress);
    for (const Side side : {Side::A, Side::B}) {
        Marks<CallChange>& marks = changes[side].calls = Marks<CallChange>(destinations[side].size());
        forBlocks(marks.size(), recordBlock, progress, [&](Range calls) {
            for (std::size_t call = calls.begin; call < calls.end; ++call)
                marks.set(call, changeOfCall(side, destinations[side][call], destinations[opposite(side)]));
        });
    }
}

} // namespace shufflescope
