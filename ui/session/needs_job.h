#pragma once

#include "ui/session/session.h"

#include <QAction>

namespace shufflescope {

/// Keeps a command disabled while a recording is open.
inline void needsJob(const Session& session, QAction* action) {
    action->setEnabled(!session.isRecording());
    QObject::connect(&session, &Session::jobChanged, action,
                     [&session, action] { action->setEnabled(!session.isRecording()); });
}

} // namespace shufflescope
