#include "engine/stages/aggregate.h"

#include "engine/base/parallel.h"

#include <fmt/format.h>

namespace shufflescope {
namespace {

__extension__ using WideSum = __int128;

struct Totals {
    std::int64_t count = 0;
    WideSum whole = 0;
    double real = 0;
    Value extreme;
};

Totals totalsOf(Aggregate aggregate, const Column& column, const Buffer<RecordId>& order, Range positions) {
    Totals totals;
    for (std::size_t i = positions.begin; i < positions.end; ++i) {
        prefetch(column.cells() + order[std::min(i + prefetchDistance, order.size() - 1)]);
        const Value value = column.at(order[i]);
        if (value.missing())
            continue;
        ++totals.count;
        if (aggregate == Aggregate::Min || aggregate == Aggregate::Max) {
            if (compareValues(value, totals.extreme, aggregate == Aggregate::Max) < 0)
                totals.extreme = value;
        } else if (value.kind == Kind::Double) {
            totals.real += value.asDouble();
        } else if (aggregate != Aggregate::Count) {
            totals.whole += value.number;
        }
    }
    return totals;
}

} // namespace

Aggregates::Aggregates(Aggregate aggregate, const Field& field, const ReduceInput& input, Progress& progress)
    : values_(input.groups->count()), carries_(values_.size()) {
    const std::size_t callsPerBlock =
        std::max<std::size_t>(1, values_.size() * recordBlock / (input.records->size + 1));
    forBlocks(values_.size(), callsPerBlock, progress, [&](Range calls) {
        for (std::size_t call = calls.begin; call < calls.end; ++call) {
            const Totals totals =
                totalsOf(aggregate, *field.column, input.sorted->order, input.groups->positions(CallId(call)));
            const double sum = field.type == Type::Double ? totals.real : static_cast<double>(totals.whole);
            if (aggregate == Aggregate::Count) {
                values_[call] = Value::of(Kind::Long, totals.count);
            } else if (totals.count == 0 || aggregate == Aggregate::Min || aggregate == Aggregate::Max) {
                values_[call] = totals.extreme;
            } else if (aggregate == Aggregate::Avg || field.type == Type::Double) {
                values_[call] = Value::ofDouble(
                    aggregate == Aggregate::Avg ? sum / static_cast<double>(totals.count) : sum);
            } else {
                values_[call] = Value::of(Kind::Long, static_cast<std::int64_t>(totals.whole));
                if (totals.whole != values_[call].number)
                    carries_[call] = static_cast<std::int32_t>((totals.whole - values_[call].number) >> 64);
            }
        }
    });
}

Value Aggregates::at(CallId call, OutputLines& owner) const {
    if (carries_[call] == 0)
        return values_[call];
    return Value::ofText(
        owner.texts.emplace_back(fmt::format("{}", (WideSum{carries_[call]} << 64) + values_[call].number)));
}

} // namespace shufflescope
