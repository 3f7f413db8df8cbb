#pragma once

#include "engine/job/job.h"

class QWidget;

namespace shufflescope {

/// The real paths of the files that go into a hand-out, with links followed. Empty if the data is inline.
QStringList embeddedFiles(const SourceSpec& source);

/// Whether the files may go into a hand-out. Someone else's job can name any file of the user's, so this asks
/// about those outside the folder of `jobFile`, and about hidden ones.
bool confirmEmbedding(const QStringList& files, const QString& jobFile, QWidget* window);

} // namespace shufflescope
