#pragma once

#include "ui/findings/checker.h"
#include "ui/session/playback.h"

namespace shufflescope {

/// The panels along the bottom of the window.
QWidget* createDetailsPane(Session& session, const Playback& playback, Checker& checker);

/// The findings and the reasons, for beside a lesson.
QWidget* createLessonAids(const Session& session, const Playback& playback, Checker& checker);

} // namespace shufflescope
