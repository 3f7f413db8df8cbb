#pragma once

#include "ui/compare/comparison.h"

class QMenu;

namespace shufflescope {

QMenu* createCompareMenu(Session& session, Comparison& comparison, QWidget* parent);

} // namespace shufflescope
