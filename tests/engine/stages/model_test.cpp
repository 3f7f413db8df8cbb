#include "tests/support/jobs.h"
#include "tests/support/random_job.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

void expectAsModel(const RandomJob& random) {
    const ModelResult expected = random.expected();
    const Trace trace = traceOf(random.job);
    if (expected.illegalPartition) {
        EXPECT_THAT(outputOf(trace), testing::HasSubstr("Illegal partition"));
        return;
    }
    ASSERT_FALSE(trace.failure) << outputOf(trace);
    EXPECT_EQ(trace.groups->count(), expected.groups);
    // A difference between large outputs would take minutes to print.
    if (trace.records->size > 100)
        EXPECT_TRUE(partsOf(trace) == expected.parts);
    else
        EXPECT_EQ(partsOf(trace), expected.parts);
}

/// The whole key in order on one reducer, so that the sort gets all the records at once.
void sortEverything(Job& job, const std::vector<SortField>& by) {
    job.map = {.key = namesOf(by), .value = {"row"}};
    job.sort.editForm().by = by;
    job.partition = {};
    job.group = groupBy({by[0].name});
    job.reduce = {};
}

TEST(Model, AgreesOnRandomJobs) {
    for (unsigned seed = 0; seed < 1500 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        expectAsModel(RandomJob(seed));
    }
}

TEST(Model, AgreesOnManyRowsOfQuotedText) {
    RandomJob random(1, {Type::Text, Type::Int}, 620'000, 50'000);
    sortEverything(random.job, {{"f0", true}, {"f1"}});
    expectAsModel(random);
}

TEST(Model, AgreesOnManyRowsWithAWideKey) {
    RandomJob random(2, {Type::Long, Type::Double, Type::Date}, 620'000, 40);
    sortEverything(random.job, {{"f0"}, {"f1", true}, {"f2"}});
    random.job.partition.reducers = 3;
    random.job.reduce = {
        .rule =
            ReduceByColumns{.each = Each::Group,
                            .columns = {{Aggregate::Count}, {Aggregate::Sum, "f0"}, {Aggregate::Last, "row"}}}};
    expectAsModel(random);
}

TEST(Model, AgreesWhenOneBucketHoldsEveryRecord) {
    // The outlier stretches the packed key, so all other rows share its leading bits.
    std::string rows = "9000000000000000000\n";
    std::string sorted;
    for (std::size_t i = 0; i < 620'000; ++i) {
        rows += std::to_string(i * 7919 % 620'000) + "\n";
        sorted += std::to_string(i) + "\n";
    }
    EXPECT_TRUE(outputOf(keyJob(rows, {{"n", Type::Long}})) == sorted + "9000000000000000000\n");
}

} // namespace
} // namespace shufflescope::test
