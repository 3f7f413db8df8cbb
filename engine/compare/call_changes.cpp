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

Buffer<Seat> seatsOf(const Trace& trace, Progress& progress) {
    Buffer<Seat> seats(trace.records->size);
    forBlocks(seats.size(), recordBlock, progress, [&](Range block) {
        std::size_t call = trace.groups->callAt(Position(block.begin));
        for (std::size_t position = block.begin; position < block.end; ++position) {
            call += trace.groups->starts[call + 1] == position ? 1 : 0;
            seats[trace.recordAt(Position(position))] = {CallId(call), Position(position)};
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

Buffer<Destination> followCalls(Both<const Trace&> traces, Side side, const RecordMatch& match,
                                Marks<bool>& openers, Progress& progress) {
    const Groups& groups = *traces[side].groups;
    const Groups& otherGroups = *traces[opposite(side)].groups;
    const Buffer<Seat> seats = seatsOf(traces[opposite(side)], progress);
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
                const std::optional<RecordId> other = match.across(side, traces[side].recordAt(Position(at)));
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
void findMixed(Both<const Trace&> traces, const RecordMatch& match, Both<Buffer<Destination>>& destinations,
               Progress& progress) {
    const auto spreads = [](const Destination& to) { return to.spread == Spread::SeveralCalls; };
    if (std::ranges::none_of(destinations.a, spreads) || std::ranges::none_of(destinations.b, spreads))
        return;
    const Buffer<Seat> seats = seatsOf(traces.b, progress);
    for (std::size_t call = 0; call < destinations.a.size(); ++call) {
        Destination& fromA = destinations.a[call];
        const Range positions = spreads(fromA) ? traces.a.groups->positions(CallId(call)) : Range();
        for (std::size_t at = positions.begin; at < positions.end; ++at) {
            progress.throwIfCancelled();
            if (const std::optional<RecordId> other = match.across(Side::A, traces.a.recordAt(Position(at))))
                if (Destination& fromB = destinations.b[seats[*other].call]; spreads(fromB))
                    fromA.sharesWithMixed = fromB.sharesWithMixed = true;
        }
    }
}

/// The change of a call whose records are in several calls of the other job.
CallChange changeOfSpread(Side side, const Destination& to) {
    return to.sharesWithMixed ? CallChange::Regrouped
           : side == Side::A  ? CallChange::Split
                              : CallChange::Merged;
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

void markCalls(Both<const Trace&> traces, const RecordMatch& match, Both<Changes>& changes,
               Progress& progress) {
    if (traces.a.groups == traces.b.groups)
        return;
    Both<Buffer<Destination>> destinations{followCalls(traces, Side::A, match, changes.a.openers, progress),
                                           followCalls(traces, Side::B, match, changes.b.openers, progress)};
    findMixed(traces, match, destinations, progress);
    for (const Side side : {Side::A, Side::B}) {
        Marks<CallChange>& marks = changes[side].calls = Marks<CallChange>(destinations[side].size());
        forBlocks(marks.size(), recordBlock, progress, [&](Range calls) {
            for (std::size_t call = calls.begin; call < calls.end; ++call)
                marks.set(call, changeOfCall(side, destinations[side][call], destinations[opposite(side)]));
        });
    }
}

} // namespace shufflescope
