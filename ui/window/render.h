#pragma once

#include "ui/session/run.h"

namespace shufflescope {

/// Draws the flow and its sentence to a file: one step as .png or .svg, or the steps as the pages of a .pdf.
/// Without a step, a picture shows the last and a PDF has them all.
void renderFlow(const Run& run, std::optional<StepIndex> step, const QString& path);

} // namespace shufflescope
