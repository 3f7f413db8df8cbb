#include "ui/charts/job_charts.h"

#include "engine/base/text.h"
#include "engine/run/queries/calls.h"
#include "engine/run/words/run_text.h"
#include "ui/style/theme.h"

namespace shufflescope {
namespace {

using Bars = std::vector<BarChart::Bar>;

constexpr std::size_t mostBars = 12;

QString recordsText(std::size_t count) {
    return counted(count, Tr::tr("1 record"), Tr::tr("%1 records"));
}
QString groupsText(std::size_t count) {
    return counted(count, Tr::tr("1 group"), Tr::tr("%1 groups"));
}

QString spanText(Range range) {
    return range.size() == 1 ? grouped(range.begin) : grouped(range.begin) + u'–' + grouped(range.end - 1);
}

QString shortPowerOfTwo(std::size_t number) {
    if (number >= 1 << 20)
        return fill("%1M", number >> 20);
    return number >= 1024 ? fill("%1k", number >> 10) : toQString(number);
}

BarChart::Slice sliceOf(Session& session, const GroupSlice& slice) {
    const ShownRun& run = *session.run();
    const RecordId first = run.stage(Stage::Group).recordAt(Position(slice.positions.begin));
    const QString key = fieldsText(run, groupFields(run), first);
    const QString name = slice.groups == 1 ? key : fill(Tr::tr("%1 from %2 on"), groupsText(slice.groups), key);
    return {slice.positions.size(), slice.groups == 1 ? theme().key(run.colourOf(first)) : theme().muted,
            slice.groups == 1 ? key : groupsText(slice.groups),
            name + ": " + recordsText(slice.positions.size()),
            [&session, selection = run.selectionOf(first)] { session.selection().select(selection); }};
}

Bars reducerBars(Session& session) {
    Bars bars;
    const Run& run = *session.run();
    const std::size_t reducers = run.stage(Stage::Reduce).reached() ? run.reducers() : 0;
    const auto add = [&](const QString& name, PartitionId reducer) {
        BarChart::Bar& bar = bars.emplace_back(BarChart::Bar{fill(name, std::size_t{reducer})});
        for (const GroupSlice& slice : slicesOf(run, reducer, std::max<std::size_t>(5, 32 / reducers)))
            bar.slices.push_back(sliceOf(session, slice));
    };
    if (reducers <= mostBars) {
        for (std::size_t reducer = 0; reducer < reducers; ++reducer)
            add(reducers <= 4 ? Tr::tr("reducer %1") : "%1", PartitionId(reducer));
        return bars;
    }
    const std::vector<PartitionId> bySize = reducersBySize(run);
    add(Tr::tr("fullest: %1"), bySize.front());
    add(Tr::tr("median: %1"), bySize[reducers / 2]);
    add(Tr::tr("emptiest: %1"), bySize.back());
    return bars;
}

Bars sizeBars(Session& session) {
    const ShownRun& run = *session.run();
    Bars bars;
    if (run.stage(Stage::Reduce).reached() && run.calls().count() <= mostBars) {
        for (std::size_t call = 0; call < run.calls().count(); ++call)
            bars.push_back({fill(run.calls().count() <= 4 ? Tr::tr("call %1") : "%1", call + 1),
                            {sliceOf(session, {run.calls().positions(CallId(call)), 1})}});
        return bars;
    }
    for (const SizeClass& sizes : run.groupSizes) {

        const QString name = run.groupSizes.size() <= 4 ? fill(Tr::tr("size %1"), spanText(sizes.sizes))
                                                        : shortPowerOfTwo(sizes.sizes.end - 1);
        BarChart::Bar& bar = bars.emplace_back(BarChart::Bar{name});
        if (sizes.groups == 0)
            continue;
        BarChart::Slice slice = sliceOf(session, {run.calls().positions(sizes.largest), 1});
        bar.slices.push_back({sizes.groups, theme().accent, groupsText(sizes.groups),
                              fill(Tr::tr("%1 of size %2. The largest is %3"), groupsText(sizes.groups),
                                   spanText(sizes.sizes), slice.tooltip),
                              slice.activate});
    }
    return bars;
}

BarChart* createChart(Session& session, const QString& name, Bars (*makeBars)(Session&)) {
    auto* chart = new BarChart([&session, makeBars] { return makeBars(session); });
    chart->setObjectName(name);
    QObject::connect(&session, &Session::runChanged, chart, &BarChart::invalidate);
    return chart;
}

} // namespace

BarChart* createLoadChart(Session& session) {
    return createChart(session, "loadChart", reducerBars);
}

BarChart* createGroupSizeChart(Session& session) {
    return createChart(session, "sizeChart", sizeBars);
}

} // namespace shufflescope
