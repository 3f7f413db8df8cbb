#include "engine/findings/checks.h"
#include "engine/trace/job_run.h"
#include "tests/engine/findings/checked.h"

namespace shufflescope::test {
namespace {

using testing::ElementsAre;

TEST(Logic, ARunIsCheckedWithoutItsJob) {
    Job job = coldestJob();
    job.group = {};
    Progress progress;
    const Report report = findings::checkRun(viewOf(traceOf(job)), progress);
    ASSERT_FALSE(report.findings.empty());
    EXPECT_EQ(report.findings.front().id, "missing-grouping");
    EXPECT_FALSE(report.findings.front().fix);
}

TEST(Logic, ARunWithoutLogicIsNotChecked) {
    const shufflescope::Run run = viewOf(traceOf(coldestJob()));
    const shufflescope::Run bare(
        {.stages = {run.stage(Stage::Input), run.stage(Stage::Map)}, .records = traceOf(coldestJob()).records});
    Progress progress;
    EXPECT_FALSE(findings::checkRun(run, progress).passed.empty());
    const Report report = findings::checkRun(bare, progress);
    EXPECT_TRUE(report.passed.empty());
    EXPECT_TRUE(report.findings.empty());
}

TEST(Logic, ABatchIsAnsweredUpToTheCallThatThrows) {
    Job job = coldestJob();
    job.partition.editJava().code = "return 100 / (key.year - 1992);";
    const shufflescope::Run run = viewOf(traceOf(job));
    Progress progress;
    const CallResults answers =
        run.logic()->partition(std::array{RecordId(0), RecordId(1), RecordId(2), RecordId(3)}, 3, progress);
    EXPECT_THAT(answers.results, ElementsAre(-100, -50));
    EXPECT_THROW(answers.at(2), Error);
}

TEST(Logic, RunsAgainWithAVariation) {
    const shufflescope::Run run = viewOf(traceOf(coldestJob()));
    Progress progress;
    EXPECT_EQ(run.logic()->rerun({.reducers = 5}, progress).reducers(), 5U);
    EXPECT_EQ(run.logic()->rerun({.groupBy = Names{"year", "temp"}}, progress).calls().count(), 7U);
}

} // namespace
} // namespace shufflescope::test
