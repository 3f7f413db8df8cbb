#include "tests/engine/findings/checked.h"

namespace shufflescope::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char* combinerId = "combiner-changes-result";

Job combining(const std::string& combiner, const std::string& column,
              std::string data = "a,9\na,1\na,2\na,4\nb,5\na,4\n") {
    return jobOn(std::move(data), "k text, n int",
                 "[map]\nkey = ['k']\nvalue = ['n']\n[combine]\n" + combiner +
                     "\n[reduce]\neach = 'group'\ncolumns = ['k', '" + column + "']");
}

TEST(CombinerFinding, AMeanOfMeansIsFoundThoughOneMapTaskHidesIt) {
    const Job job = combining("java = 'int sum = 0, seen = 0; for (Value v : values) { sum += v.n; seen++; } "
                              "write(key, sum / seen);'",
                              "avg(n)");
    ASSERT_EQ(outputOf(job), "a 4.0\nb 5.0\n");
    EXPECT_THAT(faultsOf(job), ElementsAre(combinerId));
    const Finding finding = findingOf(job, combinerId);
    EXPECT_NE(outputOf(*finding.demonstration.value().job), "a 4.0\nb 5.0\n");
    EXPECT_FALSE(fixed(finding).combine.isSet());
}

TEST(CombinerFinding, SparesSumsAndExtremes) {
    for (const std::string& column : Names{"sum(n)", "min(n)", "max(n)"})
        EXPECT_THAT(reportOf(combining("columns = ['" + column + "']", column)).findings, IsEmpty());
}

TEST(CombinerFinding, ACountIsWrongOnlyWhenItRunsTwice) {
    const Job job = combining("java = 'int seen = 0; for (Value v : values) seen++; write(key, seen);'",
                              "sum(n)", "a,1\na,1\na,1\na,1\na,1\na,1\n");
    const Finding finding = findingOf(job, combinerId);
    EXPECT_EQ(outputOf(*finding.demonstration.value().job), "a 3\n");
    EXPECT_TRUE(fixed(finding).combine.isSet());
    EXPECT_EQ(outputOf(fixed(finding)), "a 6\n");
}

TEST(CombinerFinding, ACountIsFoundOnAnInputTooShortForThreeSpills) {
    const std::string data = "a,1\nb,1\na,1\n";
    EXPECT_THAT(faultsOf(combining("columns = ['count()']", "sum(n)", data)), ElementsAre(combinerId));
    EXPECT_THAT(faultsOf(combining("columns = ['sum(n)']", "sum(n)", data)), IsEmpty());
}

TEST(CombinerFinding, AFirstValueThatHappensToBeTheLargestIsFound) {
    const Job job = combining("java = 'for (Value v : values) { write(key, v.n); break; }'", "max(n)");
    ASSERT_EQ(outputOf(job), "a 9\nb 5\n");
    EXPECT_THAT(faultsOf(job), ElementsAre(combinerId));
}

TEST(CombinerFinding, ACombinerThatThrowsIsAnError) {
    const Job job = combining("java = 'for (Value v : values) write(key, 10 / (v.n - 5));'", "sum(n)");
    const Finding finding = findingOf(job, combinerId);
    EXPECT_EQ(finding.severity, Severity::Error);
    EXPECT_THAT(proofOf(finding), ElementsAre(4));
    EXPECT_EQ(outputOf(fixed(finding)), "a 20\nb 5\n");
}

TEST(CombinerFinding, OtherFixesAndDemonstrationsKeepTheCombiner) {
    Job job = combining("columns = ['sum(n)']", "sum(n)");
    job.partition.editJava().code = "return value.n % numPartitions;";
    const Finding finding = findingOf(job, "split-group");
    EXPECT_TRUE(finding.demonstration.value().job->combine.isSet());
    EXPECT_TRUE(fixed(finding).combine.isSet());
}

TEST(CombinerFinding, AMapOnlyJobPassesNothing) {
    const Job job =
        jobOn("a,1\n", "k text, n int", "[map]\nkey = ['k']\nvalue = ['n']\n[partition]\nreducers = 0");
    EXPECT_THAT(reportOf(job).passed, IsEmpty());
    EXPECT_THAT(reportOf(job).findings, IsEmpty());
}

} // namespace
} // namespace shufflescope::test
