#pragma once

#include "ui/session/session.h"

class QWidget;

/// For commands that must not act on rows, or on a job, that is about to be replaced.
namespace shufflescope {

/// Makes an edit of what has been typed into a form but not yet confirmed. The functions below begin with it.
void commitTyping();

/// Waits for the run that is under way, behind a dialog if it is slow. False if the user gives up.
bool awaitRun(Session& session, QWidget* window);

/// The same, but a run that was cancelled is started again.
bool awaitCurrentRun(Session& session, QWidget* window);

/// Waits only if an edit still needs the data, so that the job is whole.
bool awaitEdits(Session& session, QWidget* window);

/// The rows that are shown, with the job that they belong to, once the run under way has ended. Nothing if the
/// user gives up, or if they are only left over from before a fault, which the user is then told.
std::optional<Trace> rowsToExport(Session& session, QWidget* window);

} // namespace shufflescope
