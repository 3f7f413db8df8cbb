#pragma once

#include "ui/session/session.h"

namespace shufflescope {

/// Hadoop's counters.
QWidget* createCountersPanel(const Session& session);

/// The bad lines that were skipped. Choosing one selects it in the flow.
QWidget* createSkippedList(Session& session);

} // namespace shufflescope
