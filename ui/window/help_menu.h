#pragma once

#include <QMenu>

class QMenuBar;

namespace shufflescope {

/// One page on secondary sort, and the shortcuts as the menus of `bar` have them.
QMenu* createHelpMenu(QMenuBar& bar, QWidget* window);

} // namespace shufflescope
