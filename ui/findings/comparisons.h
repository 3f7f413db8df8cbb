#pragma once

#include "ui/session/session.h"

class QVBoxLayout;

namespace shufflescope {

/// Adds what the sort and the grouping comparator say of the session's marked records: for two, each verdict
/// with its path; for more, or where there is a contradiction, the whole matrix.
void addComparisons(QVBoxLayout& layout, Session& session);

} // namespace shufflescope
