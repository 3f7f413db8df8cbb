#pragma once

#include "engine/base/progress.h"

#include <QStringList>

#include <functional>

namespace shufflescope::hadoop {

/// Runs a program, with no shell, and hands over each line of its standard output and error. Returns whether it
/// succeeded. On Cancel it is asked to stop, so that it can take its job down with it, and then killed.
bool runProgram(const QString& program, const QStringList& arguments,
                const std::function<void(const QString&)>& read, Progress& progress);

} // namespace shufflescope::hadoop
