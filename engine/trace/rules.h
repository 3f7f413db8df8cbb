#pragma once

#include "engine/java/java.h"
#include "engine/job/job.h"
#include "engine/run/kinds/stage_traits.h"

namespace shufflescope {

/// The stages whose rules a job has, in the order of their keys, from Ctrl+1 on. Only these have a form.
inline constexpr std::array ruleStages{Stage::Input, Stage::Map,    Stage::Partition, Stage::Sort,
                                       Stage::Group, Stage::Reduce, Stage::Combine,   Stage::Copy};

/// The Java that can replace a stage's form. For the input, that is the filter.
java::Hook hookOf(Stage stage);
/// Whether Java can replace the stage's form, and whether it has.
bool takesJava(Stage stage);
bool isJavaStage(const Job& job, Stage stage);

/// The one of ruleStages whose rule a stage follows. Merging follows the sort's, for instance.
Stage ruleStageOf(Stage stage);

/// The stage's rule in a few words, such as "year % 2".
QString ruleText(const Job& job, Stage stage);

/// Whether the two jobs have the same settings for a stage.
bool sameRule(const Job& a, const Job& b, Stage stage);

/// The job's title, or else the name of its file or of its input.
QString jobTitle(const Job& job);

QString activityText(Activity activity);

} // namespace shufflescope
