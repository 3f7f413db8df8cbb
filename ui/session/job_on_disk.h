#pragma once

#include <QString>

/// What a job's file holds that saving over it would destroy.
namespace shufflescope {

/// Empty if the file cannot be read.
QByteArray digestOfFile(const QString& path);

enum class Overwritten { Nothing, OutsideEdits, Comments };

/// `digest` is the one that the file had when it was last read or written.
Overwritten overwrittenBySaving(const QString& path, const QByteArray& digest);

bool holdsLesson(const QString& path);

} // namespace shufflescope
