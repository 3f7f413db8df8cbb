#include "ui/charts/job_charts.h"

#include "engine/base/text.h"
#include "engine/run/words/record_text.h"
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

BarChart::Slice sliceOf(Session& session, const LoadSlice& load) {
    const ShownRun& run = *session.run();
    const RecordId first = run.trace.recordAt(Position(load.positions.begin));
    const QString key = fieldsText(*run.trace.records, groupFields(run.trace.job), first);
    const QString name = load.groups == 1 ? key : fill(Tr::tr("%1 from %2 on"), groupsText(load.groups), key);
    return {load.positions.size(), load.groups == 1 ? theme().key(run.colours.of(first)) : theme().muted,
            load.groups == 1 ? key : groupsText(load.groups), name + ": " + recordsText(load.positions.size()),
            [&session, selection = Selection::ofRecord(run.trace, first)] {
                session.selection().select(selection);
            }};
}

Bars loadBars(Session& session) {
    Bars bars;
    const Trace& trace = session.run()->trace;
    const std::size_t reducers = trace.reduction ? trace.partitions->reducers() : 0;
    const auto add = [&](const QString& name, PartitionId reducer) {
        BarChart::Bar& bar = bars.emplace_back(BarChart::Bar{fill(name, std::size_t{reducer})});
        for (const LoadSlice& slice : loadOf(trace, reducer, std::max<std::size_t>(5, 32 / reducers)))
            bar.slices.push_back(sliceOf(session, slice));
    };
    if (reducers <= mostBars) {
        for (std::size_t reducer = 0; reducer < reducers; ++reducer)
            add(reducers <= 4 ? Tr::tr("reducer %1") : "%1", PartitionId(reducer));
        return bars;
    }
    const std::vector<PartitionId> byLoad = reducersByLoad(*trace.partitions);
    add(Tr::tr("fullest: %1"), byLoad.front());
    add(Tr::tr("median: %1"), byLoad[reducers / 2]);
    add(Tr::tr("emptiest: %1"), byLoad.back());
    return bars;
}

Bars sizeBars(Session& session) {
    const ShownRun& run = *session.run();
    Bars bars;
    if (run.trace.reduction && run.trace.groups->count() <= mostBars) {
        for (std::size_t call = 0; call < run.trace.groups->count(); ++call)
            bars.push_back({fill(run.trace.groups->count() <= 4 ? Tr::tr("call %1") : "%1", call + 1),
                            {sliceOf(session, {run.trace.groups->positions(CallId(call)), 1})}});
        return bars;
    }
    for (const SizeClass& sizes : run.groupSizes) {
        const std::size_t most = sizes.sizes.end - 1;
        const QString name = run.groupSizes.size() <= 4 ? fill(Tr::tr("size %1"), spanText(sizes.sizes))
                             : most >= 1 << 20          ? fill("%1M", most >> 20)
                             : most >= 1024             ? fill("%1k", most >> 10)
                                                        : toQString(most);
        BarChart::Bar& bar = bars.emplace_back(BarChart::Bar{name});
        if (sizes.groups == 0)
            continue;
        BarChart::Slice slice = sliceOf(session, {run.trace.groups->positions(sizes.largest), 1});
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
    return createChart(session, "loadChart", loadBars);
}

BarChart* createGroupSizeChart(Session& session) {
    return createChart(session, "sizeChart", sizeBars);
}

} // namespace shufflescope
