#pragma once

#include "engine/teach/lesson.h"

#include <QWidget>

namespace shufflescope {

/// The shipped lessons, a button each. It lies below the flow, so it can greet a first start without being in
/// the way.
class Gallery : public QWidget {
    Q_OBJECT

public:
    Gallery();

Q_SIGNALS:
    void chosen(const shufflescope::Lesson& lesson);
    void closed();
};

} // namespace shufflescope
