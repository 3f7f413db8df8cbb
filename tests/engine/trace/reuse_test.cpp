#include "tests/support/jobs.h"
#include "tests/support/random_job.h"

#include <gtest/gtest.h>

namespace shufflescope::test {
namespace {

TEST(Reuse, AnEditedJobGivesWhatAFreshRunGives) {
    for (unsigned seed = 0; seed < 150 && !HasFailure(); ++seed) {
        RandomJob random(seed);
        Trace trace;
        for (int edit = 0; edit < 8; ++edit, random.edit()) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", edit " << edit);
            trace = traceOf(random.job, trace);
            if (const ModelResult expected = random.expected(); expected.illegalPartition)
                EXPECT_EQ(outputOf(trace), outputOf(random.job));
            else
                EXPECT_EQ(partsOf(trace), expected.parts);
        }
    }
}

TEST(Reuse, RegroupingDoesNotSortAgain) {
    const Trace before = traceOf(keyJob("1,2\n1,3\n", {{"a", Type::Int}, {"b", Type::Int}}));
    Job job = before.job;
    job.group = groupBy({"a"});
    const Trace after = traceOf(job, before);
    EXPECT_EQ(after.sorted, before.sorted);
    EXPECT_EQ(before.groups->count(), 2U);
    EXPECT_EQ(after.groups->count(), 1U);
}

TEST(Reuse, ACancelledRunThrows) {
    Progress progress;
    progress.cancel();
    EXPECT_THROW(runJob(keyJob("1\n", {{"n", Type::Int}}), progress), Cancelled);
}

} // namespace
} // namespace shufflescope::test
