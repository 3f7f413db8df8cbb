#pragma once

#include "engine/trace/trace.h"

namespace shufflescope {

QString stageName(Stage stage);

/// The Java that can replace a stage's form. Both enums are in the same order, with the filter for the input.
java::Hook hookOf(Stage stage);

/// The stage's rule in a few words, such as "year % 2".
QString ruleText(const Job& job, Stage stage);

/// The job's title, or else the name of its file or of its input.
QString jobTitle(const Job& job);

QString activityText(Activity activity);

} // namespace shufflescope
