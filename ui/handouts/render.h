#pragma once

#include "ui/handouts/pages.h"

class QPainter;

namespace shufflescope {

/// Writes the pages as a .pdf, or the last of them as a .png or .svg. Safe off the GUI thread.
void renderPages(const std::vector<Page>& pages, const QString& path, Progress& progress);

/// Writes whatever `paint` draws within `size` as a .png or .svg.
void renderPicture(QSize size, const std::function<void(QPainter&)>& paint, const QString& path);

} // namespace shufflescope
