#pragma once

#include "engine/job/job.h"

class QWidget;

namespace shufflescope {

/// The job's file or else its first input. Empty for a job that is built in.
QString pathOf(const Job& job);

/// Asks for a file to write, adding `suffix` if none is typed. Empty if the user cancels.
QString askSavePath(QWidget* window, const QString& title, const QString& suggestion, const QString& suffix);

/// A path without a suffix, beside the job's file or its input, to build suggested names on.
QString suggestedStem(const Job& job);

} // namespace shufflescope
