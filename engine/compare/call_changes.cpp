#include "engine/compare/call_changes.h"

#include "engine/base/parallel.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// Where a record is when the reducers get it.
struct Seat {
    CallId call;
    Position position;
};

Buffer<Seat> seatsOf(const Run& run, Progress& progress) {
    const StageView& grouped = run.stage(Stage::Group);
    Buffer<Seat> seats(run.records().size);
    forBlocks(seats.size(), recordBlock, progress, [&](Range block) {
        std::size_t call = run.calls().callAt(Position(block.begin));
        for (std::size_t position = block.begin; position < block.end; ++position) {
            call += run.calls().starts[call + 1] == position ? 1 : 0;
            seats[grouped.recordAt(position)] = {CallId(call), Position(position)};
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

Buffer<Destination> followCalls(Both<const Run&> runs, Side side, const RecordMatch& match,
                                Marks<bool>& openers, Progress& progress) {
    const StageView& grouped = runs[side].stage(Stage::Group);
    const Groups& groups = runs[side].calls();
    const Groups& otherGroups = runs[opposite(side)].calls();
    const Buffer<Seat> seats = seatsOf(runs[opposite(side)], progress);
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
                const std::optional<RecordId> other = match.across(side, grouped.recordAt(at));
                if (!other)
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
void findMixed(Both<const Run&> runs, const RecordMatch& match, Both<Buffer<Destination>>& destinations,
               Progress& progress) {
    const auto spreads = [](const Destination& to) { return to.spread == Spread::SeveralCalls; };
    if (std::ranges::none_of(destinations.a, spreads) || std::ranges::none_of(destinations.b, spreads))
        return;
    const StageView& grouped = runs.a.stage(Stage::Group);
    const Buffer<Seat> seats = seatsOf(runs.b, progress);
    for (std::size_t call = 0; call < destinations.a.size(); ++call) {
        Destination& fromA = destinations.a[call];
        const Range positions = spreads(fromA) ? runs.a.calls().positions(CallId(call)) : Range();
        for (std::size_t at = positions.begin; at < positions.end; ++at) {
            progress.throwIfCancelled();
            if (const std::optional<RecordId> other = match.across(Side::A, grouped.recordAt(at)))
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
    Both<Buffer<Destination>> destinations{followCalls(runs, Side::A, match, changes.a.openers, progress),
                                           followCalls(runs, Side::B, match, changes.b.openers, progress)};
    findMixed(runs, match, destinations, progress);
    for (const Side side : {Side::A, Side::B}) {
        Marks<CallChange>& marks = changes[side].calls = Marks<CallChange>(destinations[side].size());
        forBlocks(marks.size(), recordBlock, progress, [&](Range calls) {
            for (std::size_t call = calls.begin; call < calls.end; ++call)
                marks.set(call, changeOfCall(side, destinations[side][call], destinations[opposite(side)]));
        });
    }
}

} // namespace shufflescope
