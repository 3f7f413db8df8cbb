#include "tests/engine/findings/checked.h"

namespace shufflescope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* coldestOnTwo = "1990 -12\n1992 15\n1991 -3\n";

Job partitionedBy(const std::string& code, int reducers, std::string data = readings) {
    Job job = coldestJob(std::move(data));
    job.partition = {.reducers = reducers, .rule = JavaCode{code}};
    return job;
}

TEST(SplitGroup, IsHiddenByOneReducer) {
    Job job = coldestJob("1990,1\n1991,5\n1990,2\n");
    job.partition = {};
    const Finding finding = findingOf(job, "split-group");
    EXPECT_THAT(proofOf(finding), ElementsAre(0, 2));
    EXPECT_THAT(finding.message.toStdString(), HasSubstr("(1990, 1) and (1990, 2)"));
    EXPECT_EQ(outputOf(*finding.demonstration.value().job), "1990 2\n1991 5\n1990 1\n");
    EXPECT_THAT(fixed(finding).partition.form().by, ElementsAre("year"));
}

TEST(SplitGroup, ComesFromAPartitionerThatReadsTheValue) {
    Job job = coldestJob();
    job.map = {.key = {"year"}, .value = {"temp"}};
    job.partition = {.reducers = 2, .rule = JavaCode{"return value.temp < 0 ? 0 : 1;"}};
    job.reduce.editForm().columns = {{.field = "year"}, {Aggregate::Min, "temp"}};
    EXPECT_THAT(faultsOf(job), ElementsAre("split-group"));
    EXPECT_EQ(outputOf(fixed(findingOf(job, "split-group"))), coldestOnTwo);
}

TEST(SplitGroup, FollowsAGroupingByPartOfAField) {
    Job job = coldestJob();
    job.group = {.rule = JavaCode{"return Integer.compare(a.year / 10, b.year / 10);"}};
    EXPECT_EQ(outputOf(fixed(findingOf(job, "split-group"))), "1990 -12\n");
}

TEST(SplitGroup, SparesSplitPointsThatFallBetweenGroups) {
    Job job = coldestJob();
    job.partition = {.reducers = 2,
                     .rule = PartitionByFields{.method = PartitionMethod::Range, .splits = {{"1991"}}}};
    EXPECT_THAT(faultsOf(job), IsEmpty());
    job.partition.editForm().splits = {{"1991", "0"}};
    EXPECT_THAT(proofOf(findingOf(job, "split-group")), ElementsAre(0, 4));
}

TEST(IllegalPartition, IsAnErrorNowAndAWarningWhenHidden) {
    Job job = coldestJob("4,1\n-3,1\n");
    job.partition.editForm().method = PartitionMethod::Modulo;
    const Finding now = findingOf(job, "illegal-partition");
    EXPECT_EQ(now.severity, Severity::Error);
    EXPECT_THAT(proofOf(now), ElementsAre(1));
    EXPECT_EQ(outputOf(fixed(now)), "4 1\n-3 1\n");
    job.partition.reducers = 1;
    const Finding hidden = findingOf(job, "illegal-partition");
    EXPECT_EQ(hidden.severity, Severity::Warning);
    EXPECT_THAT(outputOf(*hidden.demonstration.value().job), HasSubstr("Illegal partition"));
}

TEST(IllegalPartition, KnowsThatAbsCanBeNegative) {
    const Job job = partitionedBy("return Math.abs(key.year) % numPartitions;", 2, "1,1\n-2147483648,1\n");
    const Finding finding = findingOf(job, "illegal-partition");
    EXPECT_EQ(finding.demonstration.value().job->partition.reducers, 3);
    EXPECT_EQ(fixed(finding).partition.java().code, "return (key.year & Integer.MAX_VALUE) % numPartitions;");
}

TEST(IllegalPartition, MendsAPastedMethod) {
    const Job job = partitionedBy("public int getPartition(Key k, Value v, int n) { return k.getYear() % n; }",
                                  2, "-1,1\n");
    EXPECT_THAT(fixed(findingOf(job, "illegal-partition")).partition.java().code,
                HasSubstr("Integer.MAX_VALUE) % n;"));
}

TEST(IllegalPartition, HoldsFixedNumbersAgainstTheJobsOwnCount) {
    const std::string code = "return key.year - 1990;";
    EXPECT_THAT(faultsOf(partitionedBy(code, 3)), IsEmpty());
    EXPECT_EQ(findingOf(partitionedBy(code, 1), "illegal-partition").severity, Severity::Warning);
    EXPECT_EQ(fixed(findingOf(partitionedBy(code, 2), "illegal-partition")).partition.reducers, 3);
}

TEST(Notes, TellOfSkewAndOfPartsOutOfOrder) {
    EXPECT_EQ(findingOf(coldestJob("2,1\n4,1\n"), "skew").severity, Severity::Note);
    const Finding finding = findingOf(coldestJob(), "no-total-order");
    EXPECT_THAT(proofOf(finding), ElementsAre(5, 4));
    EXPECT_FALSE(finding.fix);
    Job sorting = coldestJob("1990,2\n1991,3\n1992,4\n");
    sorting.reduce = {};
    EXPECT_EQ(outputOf(fixed(findingOf(sorting, "no-total-order"))), "1990 2\n1991 3\n1992 4\n");
}

} // namespace
} // namespace shufflescope::test
