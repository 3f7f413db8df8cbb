#include "engine/findings/comparison_matrix.h"
#include "engine/run/queries/run_until.h"
#include "tests/support/jobs.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

ComparisonMatrix matrixOf(const std::string& data, const std::string& code, Comparator comparator) {
    Job job = keyJob(data, {{"n", Type::Int}});
    job.sort.editJava().code = code;
    Progress progress;
    return compareAll(runOf(job), comparator, {RecordId(0), RecordId(1), RecordId(2)}, progress);
}

TEST(ComparisonMatrix, MarksOnlyRealContradictions) {
    const std::string extremes = "2000000000\n-2000000000\n0\n";
    EXPECT_TRUE(
        matrixOf(extremes, "return Integer.compare(a.n, b.n);", Comparator::Sort).contradiction.isEmpty());
    const ComparisonMatrix overflow = matrixOf(extremes, "return a.n - b.n;", Comparator::Sort);
    EXPECT_EQ(overflow.cells[0][1].result, -294'967'296);
    EXPECT_TRUE(overflow.cells[0][1].contradicts);
    EXPECT_FALSE(overflow.cells[0][0].contradicts);

    // Always answering 1 for "different" is no order, but it is a sound grouping.
    EXPECT_FALSE(matrixOf("1\n2\n3\n", "return a.n == b.n ? 0 : 1;", Comparator::Sort).contradiction.isEmpty());
    EXPECT_TRUE(
        matrixOf("1\n2\n3\n", "return a.n == b.n ? 0 : 1;", Comparator::Grouping).contradiction.isEmpty());
    EXPECT_EQ(matrixOf("1\n2\n3\n", "return Math.abs(a.n - b.n) <= 1 ? 0 : 1;", Comparator::Grouping)
                  .contradiction.toStdString(),
              "It says 1 = 2 and 2 = 3, and yet 1 ≠ 3.");
}

TEST(RunUntil, FindsTheNextStepOfEachKind) {
    // Three steps a stage. Sorted, the records are 5, 5, 9.
    const auto run = runOf(keyJob("9\n5\n5\n", {{"n", Type::Int}}));
    Progress progress;

    const auto stops = [](auto next) {
        std::vector<std::size_t> steps;
        for (std::optional<StepIndex> step = next(StepIndex(0)); step; step = next(*step))
            steps.push_back(*step);
        return steps;
    };
    EXPECT_THAT(stops([&](StepIndex from) { return nextStepOf(run, RecordId(0), from); }),
                testing::ElementsAre(1, 4, 9, 12, 15));
    EXPECT_THAT(stops([&](StepIndex from) { return nextGroupBoundary(run, from); }),
                testing::ElementsAre(10, 12, 13, 15));
    EXPECT_THAT(stops([&](StepIndex from) { return nextStepWhere(run, "n < 9", from, progress); }),
                testing::ElementsAre(2, 3, 5, 6, 7, 8, 10, 11, 13, 14));
}

} // namespace
} // namespace shufflescope::test
