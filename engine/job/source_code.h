#pragma once

#include <QString>

namespace shufflescope {

/// Throws if the file's name says that it holds a program. For files that are given as data, without a job.
void refuseSourceCode(const QString& path);

} // namespace shufflescope
