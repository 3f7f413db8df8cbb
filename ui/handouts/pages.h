#pragma once

#include "engine/teach/lesson.h"
#include "ui/flow/flow_layout.h"

namespace shufflescope {

/// One picture of the flow with its words.
struct Page {
    ShownRunPtr run;
    StepIndex step;
    QString heading;
    QString caption;
    std::vector<RecordId> marked;
    StageRange stages;
    bool blank = false; ///< For a worksheet: no record is singled out.
};

Page stepPage(const ShownRunPtr& run, StepIndex step);

/// Throws if there are more steps than anyone would print.
std::vector<Page> stepPages(const ShownRunPtr& run);
std::vector<Page> stagePages(const ShownRunPtr& run);

/// The mapped records with the later stages blank, then the answer key. Throws if they do not fit on a page.
std::vector<Page> worksheetPages(const ShownRunPtr& run);

/// A page for each scene, and another for each answer and solution.
std::vector<Page> scenePages(const Lesson& lesson, Progress& progress);

} // namespace shufflescope
