#include "engine/base/text.h"
#include "engine/job/hooks.h"
#include "engine/job/job_file.h"
#include "engine/job/source_code.h"
#include "tests/engine/java/java_fixture.h"
#include "tests/support/jobs.h"

#include <gmock/gmock.h>

namespace shufflescope::java {
namespace {

TEST(UnpastedCode, AJobFromTheFirstReleaseOpensAndOffersWhatWasGuessed) {
    Job job = readJob(JAVA_TEST_FOLDER "/saved_with_guesses.toml");
    std::vector<std::string> offered;
    for (std::vector<Answer> answers; !(answers = answersFor(job)).empty();) {
        EXPECT_THAT(test::outputOf(job), testing::HasSubstr('"' + answers.back().entry + '"'));
        offered.push_back(answers.back().entry);
        giveAnswer(job, answers.back());
    }
    EXPECT_THAT(offered, testing::ElementsAre("key.hashCode", "String city", "Reading.compare"));
    EXPECT_EQ(test::outputOf(job), "Oslo\t9\nOslo\t-3\nRome\t21\n");
    EXPECT_EQ(parseJob(formatJob(job, {}), {}), job);
}

TEST(UnpastedCode, AnotherAnswerReplacesTheFirstAndRunsTheJobAgain) {
    Job job = test::keyJob("\uFF5E,1\n\U0001F600,1\n", {{"word"}, {"n", Type::Int}});
    job.sort.editJava().code = "Pair x = (Pair) a, y = (Pair) b; return x.getWord().compareTo(y.getWord());";
    const std::vector<Answer> answers = answersFor(job);
    ASSERT_EQ(answers.size(), 2U);
    giveAnswer(job, answers[0]);
    const Trace asText = test::traceOf(job);
    EXPECT_THAT(test::outputOf(asText), testing::StartsWith("\uFF5E"));
    Job bare = job;
    bare.sort.editJava().code = "return a.getWord().compareTo(b.getWord());";
    EXPECT_EQ(test::outputOf(bare), test::outputOf(asText));
    giveAnswer(job, answers[1]);
    EXPECT_THAT(job.java.fields, testing::ElementsAre("String word"));
    EXPECT_THAT(test::outputOf(test::traceOf(job, asText)), testing::StartsWith("\U0001F600"));
    job.java.fields = {"word"};
    EXPECT_THAT(test::outputOf(job), testing::StartsWith("java.fields: Expected"));
}

TEST(PastedJava, AMappersKeyIsWhatItWritesFirst) {
    Job job = test::keyJob("a\n", {{"word"}});
    job.map = {.key = {"second"}, .value = {"first"}, .rule = MapByJava{.fields = {{"first"}, {"second"}}}};
    job.map.editJava().code = R"(class M extends Mapper<Object, Text, Text, Text> {
        public void map(Object key, Text line, Context context) { context.write(line, new Text("b")); } })";
    EXPECT_THAT(test::outputOf(job), testing::HasSubstr("map.key must be the first"));
    std::swap(job.map.key, job.map.value);
    EXPECT_EQ(test::outputOf(job), "a|b\n");
}

TEST(UnpastedCode, SourceFilesAreNotData) {
    for (const char* name : {"src/Job.java", "JOB.JAVA", "mapper.py", "job.jar", "pom.xml"})
        EXPECT_THAT(errorFrom([&] { refuseSourceCode(name); }), testing::HasSubstr("not data")) << name;
    for (const char* name : {"java", "java.csv", "a.java/part-r-00000"})
        EXPECT_NO_THROW(refuseSourceCode(name));
}

TEST(Suggestions, AreOnlyForNearMisses) {
    const Names names{"year", "air_temp", "id", "城市"};
    for (const auto& [typed, meant] : {std::pair("yaer", "year"), {"years", "year"}, {"AirTmp", "air_temp"}})
        EXPECT_THAT(suggestion(typed, names).toStdString(), testing::HasSubstr(meant));
    for (const char* typed : {"station", "x", "if", "城堡", "yard", ""})
        EXPECT_EQ(suggestion(typed, names).toStdString(), "") << typed;
}

TEST(JavaGuards, ManyReducersShareOneBudget) {
    Job job = test::keyJob("1\n", {{"n", Type::Int}});
    job.partition.reducers = 10'000;
    job.reduce = {.rule =
                      ReduceByJava{.code = "write(key);", .cleanup = "for (int i = 0; i < 500000; i++) {}"}};
    EXPECT_THAT(test::outputOf(job), testing::HasSubstr("The reducers together took too many steps"));
    job.reduce.editJava().cleanup = "while (true) {}";
    EXPECT_THAT(test::outputOf(job), testing::HasSubstr("too many steps in one call"));
    job.reduce.editJava().cleanup = "for (int i = 0; i < 100; i++) {}";
    EXPECT_EQ(test::outputOf(job), "1\n");
}

} // namespace
} // namespace shufflescope::java
