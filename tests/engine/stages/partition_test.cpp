#include "engine/stages/sort.h"
#include "tests/support/jobs.h"
#include "tests/support/random_job.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Partition, OneReducerNeverCallsThePartitioner) {
    Job job = keyJob("4\n-3\n", {{"n", Type::Int}});
    job.partition.editForm().method = PartitionMethod::Modulo;
    EXPECT_EQ(outputOf(job), "-3\n4\n");
    job.partition.reducers = 2;
    const Trace trace = traceOf(job);
    EXPECT_THAT(outputOf(trace), HasSubstr(":2: Illegal partition for -3 (-1)"));
    EXPECT_EQ(trace.partitions->assigned, 1U);
}

TEST(Partition, AKeyOnASplitPointGoesToTheHigherReducer) {
    Job job = keyJob("4\n5\n6\n", {{"n", Type::Int}});
    job.partition = {.reducers = 3,
                     .rule = PartitionByFields{.method = PartitionMethod::Range, .splits = {{"5"}, {"9"}}}};
    EXPECT_THAT(partsOf(traceOf(job)), ElementsAre("4\n", "5\n6\n", ""));
    job.partition.editForm().splits = {{"9"}, {"5"}};
    EXPECT_THAT(outputOf(job), HasSubstr("Split points are out of order"));
}

TEST(Partition, QuantilesKeepTheTotalOrder) {
    for (unsigned seed = 0; seed < 200 && !HasFailure(); ++seed) {
        RandomJob random(seed);
        random.job.reduce = {};
        random.job.partition = {};
        const std::string whole = random.expected().parts.at(0);
        random.job.partition = {.reducers = 4, .rule = PartitionByFields{.method = PartitionMethod::Range}};
        EXPECT_EQ(outputOf(random.job), whole) << "seed " << seed;
    }
}

TEST(Partition, QuantilesShareTheRecordsOut) {
    Job job = keyJob("6\n5\n4\n3\n2\n1\n", {{"n", Type::Int}});
    job.partition = {.reducers = 3, .rule = PartitionByFields{.method = PartitionMethod::Range}};
    EXPECT_THAT(partsOf(traceOf(job)), ElementsAre("1\n2\n", "3\n4\n", "5\n6\n"));
}

} // namespace
} // namespace shufflescope::test
