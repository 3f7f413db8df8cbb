#pragma once

#include "ui/charts/bar_chart.h"
#include "ui/session/session.h"

/// Clicking a bar selects the first of its records.
namespace shufflescope {

/// Records per reducer, stacked by group.
BarChart* createLoadChart(Session& session);

/// A bar for each group while they are few, and then the number of groups of each size.
BarChart* createGroupSizeChart(Session& session);

} // namespace shufflescope
