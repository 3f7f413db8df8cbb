#include "engine/remedies/check_job.h"
#include "engine/run/words/narration.h"
#include "engine/teach/judge.h"
#include "tests/support/jobs.h"

#include <gmock/gmock.h>

#include <set>

namespace shufflescope::test {
namespace {

using testing::HasSubstr;

/// What the lesson says that a scene's job writes, there or in another scene with the same job.
std::string claimedOutput(const Lesson& lesson, const LessonScene& scene) {
    if (scene.claims.output)
        return *scene.claims.output;
    for (const LessonScene& other : lesson.scenes) {
        if (other.job == scene.job && other.claims.output)
            return *other.claims.output;
        if (other.task && other.task->solution == scene.job && other.claims.solvedOutput)
            return *other.claims.solvedOutput;
    }
    return "(each job of a lesson needs expect.output)";
}

void checkClaims(const Lesson& lesson, const LessonScene& scene, const Trace& trace) {
    const Claims& claims = scene.claims;
    const Timeline timeline = viewOf(trace).timeline();
    ASSERT_EQ(trace.failure.has_value(), claims.error.has_value()) << outputOf(trace);
    if (claims.error) {
        EXPECT_THAT(outputOf(trace), HasSubstr(*claims.error));
    } else {
        EXPECT_EQ(outputOf(trace), claimedOutput(lesson, scene));
    }
    if (claims.sentence) {
        EXPECT_THAT(
            narrate(viewOf(trace), timeline.at(scene.reveal.value_or(scene.step).in(timeline))).toStdString(),
            HasSubstr(*claims.sentence));
    }
    if (claims.calls) {
        EXPECT_EQ(trace.groups->count(), *claims.calls);
    }
    if (!claims.findings)
        return;
    Progress progress;
    std::set<std::string> found;
    for (const Finding& finding : checkJob(trace, progress).findings)
        if (finding.severity != Severity::Note)
            found.insert(finding.id);
    EXPECT_THAT(found, testing::UnorderedElementsAreArray(*claims.findings));
}

TEST(ShippedLessons, EveryClaimAnswerAndTaskHolds) {
    const std::vector<Lesson> lessons = shippedLessons();
    EXPECT_GE(lessons.size(), 15U);
    for (const Lesson& lesson : lessons) {
        for (const LessonScene& scene : lesson.scenes) {
            SCOPED_TRACE(lesson.id + ", scene " + std::to_string(&scene - lesson.scenes.data() + 1));
            const Trace trace = traceOf(scene.job);
            checkClaims(lesson, scene, trace);
            EXPECT_EQ(highlightedRecords(scene, viewOf(trace)).empty(), scene.highlight.empty());
            if (scene.question) {
                EXPECT_TRUE(scene.claims.output || scene.claims.calls || scene.claims.sentence ||
                            scene.claims.error)
                    << "nothing backs the answer";
            }
            if (!scene.task)
                continue;
            Progress progress;
            const Trace solved = traceOf(scene.task->solution);
            EXPECT_EQ(outputOf(solved), scene.claims.solvedOutput.value_or("(a task needs expect.solved)"));
            EXPECT_FALSE(judge(*scene.task, trace, progress).solved);
            EXPECT_TRUE(judge(*scene.task, solved, progress).solved);
        }
    }
}

} // namespace
} // namespace shufflescope::test
