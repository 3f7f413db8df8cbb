#include "engine/hadoop/submit.h"
#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

using testing::HasSubstr;

std::string refusalOf(const Job& job) {
    try {
        Progress progress;
        hadoop::projectOf(hadoop::traceOfSample(job, progress), progress);
    } catch (const Error& error) {
        return error.what();
    }
    return "(exported)";
}

TEST(Project, EachStageHasItsClassAndItsDriverLine) {
    Job job = keyJob("1990,4\n", {{"year", Type::Int}, {"air_temp", Type::Int}});
    job.sort.editForm().by = {{"year"}, {"air_temp", true}};
    Progress progress;
    const hadoop::StageSource ungrouped = stageSource(hadoop::projectOf(traceOf(job), progress), Stage::Group);
    EXPECT_EQ(ungrouped.fileName, "SortComparator.java");
    EXPECT_THAT(ungrouped.code.toStdString(), HasSubstr("Fields.compareDescending(a.airTemp, b.airTemp)"));
    job.group = groupBy({"year"});
    EXPECT_EQ(stageSource(hadoop::projectOf(traceOf(job), progress), Stage::Group).driverLine,
              "job.setGroupingComparatorClass(GroupingComparator.class);");
}

TEST(Project, WhatHadoopCannotDoIsRefusedByName) {
    EXPECT_THAT(refusalOf(keyJob("a\n\"b\nc\"\n", {{"k"}})), HasSubstr(":2: Hadoop reads line by line"));
    for (const auto& [pattern, reason] : {std::pair{"(a*)+", "can match nothing"},
                                          {"(?:(a)|){2}", "can match nothing"},
                                          {"(a)\\B", "between the bytes"},
                                          {"(\\C)", "between the bytes"}})
        EXPECT_THAT(refusalOf(echoJob("a\n", {.format = Format::Regex, .pattern = pattern, .fields = {{"k"}}})),
                    HasSubstr(reason));
    const ScratchFolder folder;
    Job job = keyJob({}, {{"k"}});
    job.source = {.paths = {folder.write("wide.csv", std::string_view("\xFF\xFE"
                                                                      "a\0\n\0",
                                                                      6))}};
    EXPECT_THAT(refusalOf(job), HasSubstr("UTF-16"));
    job.source = {.paths = {folder.write("shifts.csv", "a\n")}, .encoding = "ISO-2022-JP"};
    EXPECT_THAT(refusalOf(job), HasSubstr("Java may read other characters from ISO-2022-JP"));
    job.source = {.paths = {folder.write("marked.csv", "\xEF\xBB\xBFx\n")}, .encoding = "Windows-1252"};
    EXPECT_THAT(refusalOf(job), HasSubstr("byte order mark"));
    job.source = {.paths = {"hdfs://cluster/data"}};
    EXPECT_EQ(refusalOf(job), "(exported)");
    job.input.header.reset();
    EXPECT_THAT(refusalOf(job), HasSubstr("input.header"));
}

TEST(Project, FilesWhoseRowsStartOnOtherLinesAreRefused) {
    const ScratchFolder folder;
    Job job = echoJob({}, {.format = Format::Csv, .fields = {{"k"}, {"n"}}});
    job.source = {
        .paths = {folder.write("a.csv", "k,n\n---,---\na,1\nb,2\n"), folder.write("b.csv", "k,n\nc,3\nd,4\n")}};
    EXPECT_THAT(refusalOf(job), HasSubstr("b.csv: The rows of this file start on line 2"));
}

TEST(Project, OnlyASampleOfALargeInputIsRead) {
    const ScratchFolder folder;
    std::string rows;
    while (rows.size() < 9'000'000)
        rows += "1234567\n";
    Job job = keyJob({}, {{"n", Type::Int}});
    job.source = {.paths = {folder.write("big.csv", rows)}};
    Progress progress;
    const Trace sample = hadoop::traceOfSample(job, progress);
    EXPECT_LT(sample.source->bytes->size(), rows.size() / 2);
    EXPECT_THAT(outputOf(sample), testing::StartsWith("1234567\n"));
}

TEST(Project, WithoutHadoopItSaysWhatToInstall) {
    const ScratchFolder folder;
    const QByteArray path = qgetenv("PATH");
    for (const char* variable : {"PATH", "HADOOP_HOME", "HADOOP_CLASSPATH", "JAVA_HOME"})
        qputenv(variable, variable == std::string("PATH") ? folder.path().toLocal8Bit() : "");
    const Trace trace = traceOf(keyJob("a\n", {{"k"}}));
    Progress progress;
    const auto run = [&] {
        submit(hadoop::projectOf(trace, progress), trace.job, {.output = folder.path("out")}, {}, progress);
    };
    EXPECT_THAT(run, testing::ThrowsMessage<Error>(HasSubstr("HADOOP_CLASSPATH")));
    qputenv("HADOOP_CLASSPATH", "hadoop.jar");
    EXPECT_THAT(run, testing::ThrowsMessage<Error>(HasSubstr("needs a JDK")));
    qputenv("PATH", path);
}

} // namespace
} // namespace shufflescope::test
