#include "engine/job/hooks.h"
#include "engine/job/job_file.h"
#include "engine/run/words/narration.h"
#include "engine/stages/sort.h"
#include "engine/trace/form_java.h"
#include "tests/support/jobs.h"
#include "tests/support/random_job.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

Job numbersJob(std::string data) {
    return keyJob(std::move(data), {{"n", Type::Int}});
}

TEST(JavaStages, EachFormAsJavaGivesTheModelsResult) {
    std::size_t converted = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        const RandomJob random(seed);
        const ModelResult expected = random.expected();
        const Trace forms = traceOf(random.job);
        for (const java::Hook hook : allHooks) {
            Job job = random.job;
            try {
                setJava(job, hook, formAsJava(forms, hook));
            } catch (const Error&) {
                EXPECT_EQ(hook, java::Hook::Reducer);
                continue;
            }
            ++converted;
            SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + javaOf(job, hook));
            ASSERT_TRUE(parseJob(formatJob(job, {}), "job.toml") == job);
            const Trace trace = traceOf(job);
            ASSERT_EQ(trace.failure.has_value(), expected.illegalPartition) << outputOf(trace);
            if (!trace.failure) {
                ASSERT_EQ(partsOf(trace), expected.parts);
            }
        }
    }
    EXPECT_GT(converted, 1600U);
}

TEST(JavaStages, ALyingComparatorLosesNoRecord) {
    std::string data;
    std::vector<std::int64_t> numbers;
    for (int n = 0; n < 40'000; ++n)
        data += std::to_string(numbers.emplace_back(n * 7919 % 40'009)) + "\n";
    std::ranges::sort(numbers);
    Job job = numbersJob(data);
    for (const std::string code :
         {"return 1;", "return -1;", "return (a.n * 31 + b.n) % 3 - 1;", "return a.n - b.n;"}) {
        job.sort.editJava().code = code;
        const Trace trace = traceOf(job);
        std::vector<std::int64_t> found;
        for (const RecordId record : trace.sorted->order)
            found.push_back(trace.records->key[0].column->at(record).number);
        EXPECT_EQ(found == numbers, code == "return a.n - b.n;");
        std::ranges::sort(found);
        EXPECT_TRUE(found == numbers) << code;
    }
}

TEST(JavaStages, AFaultNamesItsLineOfCodeAndItsRecord) {
    const std::vector<std::pair<java::Hook, std::string>> faults{
        {java::Hook::Filter, "\n10 / n > 0"},
        {java::Hook::Mapper, "\nemit(10 / n);"},
        {java::Hook::Partitioner, "\nreturn 1 / key.n;"},
        {java::Hook::Sort, "\nreturn 1 / a.n;"},
        {java::Hook::Group, "\nreturn 1 / a.n;"},
        {java::Hook::Reducer, "\nwrite(1 / key.n);"}};
    for (const auto& [hook, code] : faults) {
        Job job = numbersJob("4\n0\n2\n");
        job.partition.reducers = 2;
        setJava(job, hook, code);
        const Trace trace = traceOf(job);
        ASSERT_TRUE(trace.failure) << code;
        EXPECT_EQ(trace.failure->error.place().line, 2U) << code;
        EXPECT_THAT(trace.failure->error.what(), testing::HasSubstr("from line 2")) << code;
        const Timeline timeline = viewOf(trace).timeline();
        for (std::size_t step = 0; step <= timeline.last(); ++step)
            EXPECT_FALSE(narrate(viewOf(trace), timeline.at(StepIndex(step))).isEmpty());
    }
}

TEST(JavaStages, CleanupRunsEvenForAnEmptyPartition) {
    Job job = numbersJob("2\n4\n");
    job.partition.reducers = 2;
    job.reduce = {
        .rule = ReduceByJava{.code = "total += key.n;", .state = "int total = 0;", .cleanup = "write(total);"}};
    EXPECT_THAT(partsOf(traceOf(job)), testing::ElementsAre("6\n", "0\n"));
}

TEST(JavaStages, TiesCanBeReversedUnderAFormAndUnderJava) {
    Job job = keyJob("1,1\n1,2\n0,3\n1,4\n", {{"a", Type::Int}, {"b", Type::Int}});
    job.outputSeparator = " ";
    job.sort = {.rule = SortByFields{.by = {{"a"}}}, .ties = 1};
    EXPECT_EQ(outputOf(job), "0 3\n1 4\n1 2\n1 1\n");
    setJava(job, java::Hook::Sort, "return a.a - b.a;");
    EXPECT_EQ(outputOf(job), "0 3\n1 4\n1 2\n1 1\n");
}

} // namespace
} // namespace shufflescope::test
