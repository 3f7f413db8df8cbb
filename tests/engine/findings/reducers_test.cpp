#include "tests/engine/findings/checked.h"

namespace shufflescope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Order inversion: a word's total comes first, under "*", and divides the counts that follow.
Job sharesJob(int reducers) {
    Job job = jobOn("dog,*,4\ndog,a,1\ndog,b,3\n", "word text, next text, n int", R"toml(
        [map]
        key = ['word', 'next']
        value = ['n']
        [reduce]
        state = 'double total = 0;'
        java = '''int sum = 0; for (Value v : values) sum += v.n;
                  if (key.next.equals("*")) total = sum; else write(key.word, key.next, sum / total);''')toml");
    job.partition.reducers = reducers;
    return job;
}

TEST(ReducerDependent, FindsOrderInversionWithoutItsPartitioner) {
    ASSERT_THAT(outputOf(sharesJob(2)), HasSubstr("Infinity"));
    EXPECT_THAT(faultsOf(sharesJob(2)), ElementsAre("reducer-dependent"));
    const Finding finding = findingOf(sharesJob(2), "reducer-dependent");
    EXPECT_THAT(finding.effect.toStdString(), HasSubstr("dog a Infinity"));
    EXPECT_THAT(proofOf(finding), ElementsAre(0, 1));
    EXPECT_EQ(outputOf(fixed(finding)), "dog a 0.25\ndog b 0.75\n");
}

TEST(ReducerDependent, IsHiddenByOneReducer) {
    const Finding finding = findingOf(sharesJob(1), "reducer-dependent");
    EXPECT_THAT(outputOf(*finding.demonstration.value().job), HasSubstr("Infinity"));
}

TEST(ReducerDependent, SparesStateThatThePartitionerKeepsTogether) {
    Job job = sharesJob(2);
    job.partition.editForm().by = {"word"};
    EXPECT_THAT(faultsOf(job), IsEmpty());
    EXPECT_THAT(reportOf(job).passed,
                testing::Contains("The same lines are written with one reducer as with 2, 3, 4, 5, 6, 7, 8."));
}

TEST(ReducerDependent, IsAnErrorIfItStopsTheJob) {
    Job job = sharesJob(2);
    job.reduce.editJava().state = "int total = 0;";
    const Finding finding = findingOf(job, "reducer-dependent");
    EXPECT_EQ(finding.severity, Severity::Error);
    EXPECT_EQ(outputOf(fixed(finding)), "dog a 0\ndog b 0\n");
}

TEST(ReducerDependent, LeavesASplitGroupToItsOwnFinding) {
    Job job = sharesJob(2);
    job.group = groupBy({"word"});
    EXPECT_THAT(faultsOf(job), ElementsAre("split-group"));
}

TEST(Allowed, AnIntendedFindingIsANoteWithNoFix) {
    Job job = sharesJob(1);
    job.allowedFindings = {"reducer-dependent"};
    const Finding finding = findingOf(job, "reducer-dependent");
    EXPECT_EQ(finding.severity, Severity::Note);
    EXPECT_FALSE(finding.fix);
    job.allowedFindings = {"split-group"};
    EXPECT_THAT(faultsOf(job), ElementsAre("reducer-dependent"));
    const auto allowing = [](const std::string& id) {
        return jobOn("1\n", "n int", "[map]\nkey = ['n']\n[check]\nallow = ['" + id + "']");
    };
    EXPECT_THAT(allowing("skew").allowedFindings, ElementsAre("skew"));
    EXPECT_THROW(allowing("skewed"), Error);
}

} // namespace
} // namespace shufflescope::test
