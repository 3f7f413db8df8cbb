#pragma once

#include "engine/hadoop/project.h"
#include "engine/output/atomic_write.h"

#include <QStringList>

namespace shufflescope::hadoop {

/// Writes the project into a folder. A file that no export wrote, or that was edited since, is never lost: it
/// is copied before it is replaced, and is not removed. Returns a sentence about each such file.
QStringList writeProject(const Project& project, const Job& job, const QString& folder, Existing existing);

} // namespace shufflescope::hadoop
