#include "engine/hadoop/verify.h"
#include "engine/job/hooks.h"
#include "engine/trace/form_java.h"
#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

using testing::HasSubstr;

Job countingJob(const std::string& text) {
    Job job{.source = {.text = text}};
    job.map = {.key = {"word"}, .value = {"n"}, .rule = MapByWords{"line"}};
    job.combine.rule = CombineByColumns{{{Aggregate::Sum, "n"}}};
    return job;
}

hadoop::StageSource sourceOf(const Job& job, Stage stage) {
    Progress progress;
    return stageSource(hadoop::projectOf(traceOf(job), progress), stage);
}

TEST(ShuffleExport, TheCombinerHasItsClassAndAStageThatIsLackingShowsTheDriver) {
    Job job = countingJob("a b a\n");
    const hadoop::StageSource combiner = sourceOf(job, Stage::Combine);
    EXPECT_EQ(combiner.driverLine, "job.setCombinerClass(JobCombiner.class);");
    EXPECT_THAT(combiner.code.toStdString(), HasSubstr("write(key.word, nValues.sum());"));
    job.combine = {};
    EXPECT_EQ(sourceOf(job, Stage::Combine).fileName, "Driver.java");
    EXPECT_THAT(sourceOf(job, Stage::Combine).driverLine.toStdString(), HasSubstr("No setCombinerClass"));
    job.partition.reducers = 0;
    for (const Stage stage : {Stage::Partition, Stage::Sort, Stage::Copy, Stage::Group, Stage::Reduce})
        EXPECT_EQ(sourceOf(job, stage).driverLine, "getConf().setInt(Job.NUM_REDUCES, 0);");
}

TEST(ShuffleExport, CutsThatHadoopWouldMakeElsewhereAreRefused) {
    const ScratchFolder folder;
    Job job = countingJob("");
    job.source = {.paths = {folder.write("latin.txt", "caf\xE9\nth\xE9\n")}, .encoding = "Windows-1252"};
    EXPECT_EQ(sourceOf(job, Stage::Map).fileName, "JobMapper.java");
    job.shuffle.tasks = 2;
    EXPECT_THAT([&] { sourceOf(job, Stage::Map); }, testing::ThrowsMessage<Error>(HasSubstr("other places")));
}

TEST(ShuffleExport, MappersPartsMayHaveOtherNumbersButNotOtherLines) {
    const ScratchFolder folder;
    Job job = countingJob("");
    job.source = {.paths = {folder.write("1.txt", "a\n"), folder.write("2.txt", "b c\n")}};
    job.partition.reducers = 0;
    const auto verdict = [&] {
        Progress progress;
        return hadoop::compareParts(traceOf(job), folder.path("out"), progress)
            .sentences.join(u'\n')
            .toStdString();
    };
    folder.write("out/part-m-00000", "b\t1\nc\t1\n");
    EXPECT_THAT(verdict(), HasSubstr("2 here, and 1 on Hadoop"));
    folder.write("out/part-m-00001", "a\t1\n");
    EXPECT_THAT(verdict(), HasSubstr("Identical"));
    folder.write("out/part-m-00000", "c\t1\nb\t1\n");
    EXPECT_THAT(verdict(), HasSubstr("part-m-00001, line 1"));
}

TEST(ShuffleExport, WordsAsJavaAreCutAtTheSameBlanks) {
    Job job = countingJob(" b\ta\fb  c\vd \n\n");
    setJava(job, java::Hook::Mapper, formAsJava(traceOf(job), java::Hook::Mapper));
    EXPECT_EQ(outputOf(job), "a\t1\nb\t2\nc\vd\t1\n");
}

TEST(ShuffleExport, ACombinerAsJavaKeepsTheValuesType) {
    for (const auto& [column, expected] : {std::pair{"sum(n)", "a|-7\n"},
                                           {"avg(n)", "a|-3\n"},
                                           {"count()", "a|2\n"},
                                           {"max(n)", "a|-2\n"},
                                           {"n", "a|-5\n"}}) {
        Job job = keyJob("a,-5\na,-2\n", {{"k"}, {"n", Type::Int}});
        job.map = {.key = {"k"}, .value = {"n"}};
        job.combine.rule = CombineByColumns{{ReduceColumn::parse(column)}};
        EXPECT_EQ(outputOf(job), expected) << column;
        setJava(job, java::Hook::Combiner, formAsJava(traceOf(job), java::Hook::Combiner));
        EXPECT_EQ(outputOf(job), expected) << job.combine.java().code;
    }
}

TEST(ShuffleExport, ACombinersWriteIsCheckedEvenIfItNeverRuns) {
    for (const auto& [code, cause] : {std::pair{"write(key);", "writes 1 values, and a record has 2"},
                                      {"write(key, 0.5);", "type int cannot hold it"},
                                      {"write(1, key);", "type text cannot hold it"},
                                      {"write(key, key);", "type int cannot hold it"}}) {
        Job job = countingJob("");
        setJava(job, java::Hook::Combiner, code);
        EXPECT_THAT([&] { compileHook(job, java::Hook::Combiner); },
                    testing::ThrowsMessage<Error>(HasSubstr(cause)));
    }
}

} // namespace
} // namespace shufflescope::test
