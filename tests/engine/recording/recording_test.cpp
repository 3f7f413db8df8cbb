#include "engine/job/job_file.h"
#include "engine/recording/limits.h"
#include "engine/remedies/check_job.h"
#include "engine/teach/lesson.h"
#include "engine/trace/job_run.h"
#include "tests/engine/recording/told.h"
#include "tests/support/jobs.h"
#include "tests/support/random_job.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

#include <QDir>

#include <recording_generated.h>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace shufflescope::test {
namespace {

using testing::HasSubstr;

/// Two reducers, with `rest` as its other tables.
Job jobWith(const std::string& rest,
            const std::string& rows = "1991,3\\n1990,7\\n1991,-2\\n1992,5\\n1990,1\\n") {
    return parseJob("version = 1\n[input]\nformat = 'csv'\nheader = false\ntext = \"" + rows +
                        "\"\nfields = [{name = 'year', type = 'int'}, {name = 'temp', type = 'int'}]\n"
                        "[map]\nkey = ['year', 'temp']\nvalue = ['temp']\n[partition]\nreducers = 2\n" +
                        rest,
                    "job.toml");
}

std::string encoded(const shufflescope::Run& run, const Report& report = {}) {
    Progress progress;
    const std::shared_ptr<const Bytes> bytes = encodeRecording(run, report, progress);
    return {bytes->data(), bytes->size()};
}

Recording decoded(std::string_view file) {
    const auto bytes = std::make_shared<Bytes>(file.size());
    std::ranges::copy(file, bytes->data());
    Progress progress;
    return decodeRecording(bytes, progress);
}

std::string refusalOf(std::string_view file) {
    try {
        decoded(file);
    } catch (const Error& error) {
        return error.what();
    }
    return "opened";
}

shufflescope::Run expectRoundTrip(const Job& job) {
    Progress progress;
    const Trace trace = traceOf(job);
    const Report report = checkJob(trace, progress);
    const Recording recording = decoded(encoded(viewOf(trace), report));
    // Only the folders of files are left out.
    QString expected = QString::fromStdString(allThatIsTold(viewOf(trace), report));
    EXPECT_EQ(allThatIsTold(recording.run, recording.report), expected.remove(":/lessons/").toStdString());
    EXPECT_EQ(recording.run.logic(), nullptr);
    return recording.run;
}

TEST(Recordings, RandomJobsTellTheSame) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        expectRoundTrip(RandomJob(seed).job);
    }
}

TEST(Recordings, TheLessonsTellTheSame) {
    for (const Lesson& lesson : shippedLessons()) {
        SCOPED_TRACE(lesson.id);
        for (const LessonScene& scene : lesson.scenes)
            expectRoundTrip(scene.task ? scene.task->solution : scene.job);
    }
}

TEST(Recordings, ARunThatFailedAtAnyStageTellsTheSame) {
    const auto expectFailure = [](Stage stage, const Job& job) {
        const shufflescope::Run run = expectRoundTrip(job);
        EXPECT_EQ(run.stage(stage).completion, Completion::Failed)
            << (run.failure() ? run.failure()->error.what() : "no failure");
    };
    expectFailure(Stage::Map, jobWith("", "1991,3\\n1990,warm\\n1991,4\\n"));
    expectFailure(Stage::Partition,
                  jobWith("method = 'modulo'\nby = ['year']", "1991,3\\n-1991,7\\n1990,1\\n"));
    expectFailure(Stage::Partition, jobWith("java = 'return 1 / (key.year - 1992) * 0;'"));
    expectFailure(Stage::Sort, jobWith("[sort]\njava = 'return 1 / (a.year - a.year);'"));
    expectFailure(Stage::Group, jobWith("[group]\njava = 'return 1 / (a.year - a.year);'"));
    expectFailure(Stage::Reduce, jobWith("[reduce]\njava = 'write(key.year, 6 / (key.temp - 3));'"));
    Job missing = jobWith("");
    missing.source = {.paths = {"no-such-file"}};
    EXPECT_FALSE(expectRoundTrip(missing).stage(Stage::Input).reached());
}

/// Twelve words in four lines. `map` goes on with the [map] table.
Job wordsWith(const std::string& map, const std::string& rest, int reducers = 2) {
    return parseJob(
        "version = 1\n[input]\nformat = 'lines'\ntext = \"rain sea rain\\nwind rain hill\\n \\nsea wind sea\\n"
        "hill sea wind\\n\"\n[map]\nwords = 'line'\nkey = ['word']\nvalue = ['n']\n" +
            map + "\n[partition]\nreducers = " + std::to_string(reducers) + "\n" + rest,
        "job.toml");
}

TEST(Recordings, TheWholeShuffleTellsTheSame) {
    const std::string javaSort = "[sort]\njava = 'return b.word.compareTo(a.word);'\n";
    const std::string sum = "[combine]\ncolumns = ['sum(n)']\n";
    const std::string noneOrTwo =
        "[combine]\njava = 'if (key.word.length() == 4) { write(key.word, 1); write(\"a\", 2); }'\n";
    for (const char* map :
         {"", "tasks = 2", "tasks = 9", "spill = 7", "tasks = 2\nspill = 2", "tasks = 3\nspill = 2"}) {
        for (const std::string& rest :
             {std::string(), javaSort, sum, javaSort + sum, noneOrTwo, std::string("[combine]\njava = ';'")}) {
            for (const int reducers : {0, 1, 3}) {
                SCOPED_TRACE(map + rest + std::to_string(reducers));
                EXPECT_FALSE(expectRoundTrip(wordsWith(map, rest, reducers)).failure());
            }
        }
    }
    expectRoundTrip(wordsWith("tasks = 3", "[copy]\norder = [2, 1]"));
}

TEST(Recordings, RandomJobsInManyMapTasksTellTheSame) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        Job job = RandomJob(seed).job;
        job.shuffle = {.tasks = 1 + seed % 4, .spill = 1 + seed % 5};
        if (seed % 3 != 0)
            for (const std::string& field : job.map.value)
                job.combine.editForm().columns.push_back({Aggregate::Max, field});
        expectRoundTrip(job);
    }
}

TEST(Recordings, AShuffleThatFailedTellsTheSame) {
    const auto expectFailure = [](Stage stage, const std::string& rest) {
        EXPECT_EQ(expectRoundTrip(wordsWith("tasks = 2\nspill = 2", rest)).stage(stage).completion,
                  Completion::Failed)
            << rest;
    };
    expectFailure(Stage::Partition, "java = 'return key.word.equals(\"hill\") ? 7 : 0;'");
    expectFailure(Stage::Sort, "[sort]\njava = 'return 1 / (a.word.length() - a.word.length());'");
    expectFailure(Stage::Combine, "[combine]\njava = 'write(key.word, 1 / (key.word.length() - 3));'");
    expectFailure(Stage::Recombine, "[combine]\njava = 'for (Value v : values) write(key.word, 1 / v.n - 1);'");
    expectFailure(Stage::Reduce,
                  "[combine]\ncolumns = ['sum(n)']\n[reduce]\njava = 'write(1 / (key.word.length() - 3));'");
    Job mapOnly = jobWith("", "1991,3\\n1990,warm\\n");
    mapOnly.partition.reducers = 0;
    EXPECT_EQ(expectRoundTrip(mapOnly).stage(Stage::Map).completion, Completion::Failed);
}

TEST(Recordings, SkippedLinesLongListsAndNoRowsTellTheSame) {
    Job skipping = jobWith("", "1991,3\\n\\n1990,warm\\n1991,4\\n");
    skipping.badRecords = BadRecords::Skip;
    EXPECT_EQ(expectRoundTrip(skipping).input().skippedRows().size(), 1U);
    std::string rows;
    for (int i = 0; i < 50; ++i)
        rows += "1991,1\\n";
    EXPECT_EQ(expectRoundTrip(jobWith("[reduce]\neach = 'group'\ncolumns = ['list(temp)']", rows))
                  .output()
                  .lineCount(),
              1U);
    expectRoundTrip(jobWith("", ""));
}

TEST(Recordings, HoldNoFolderOfTheMachine) {
    const ScratchFolder folder;
    Job job = jobWith("[reduce]\njava = 'write(6 / (key.temp - 3));'");
    job.source = {.paths = {folder.write("private/in.csv", "1991,3\n")}};
    job.origin.file = folder.path("private/job.toml");
    const std::string file = encoded(viewOf(traceOf(job)));
    EXPECT_THAT(file, testing::Not(HasSubstr("private")));
    EXPECT_THAT(decoded(file).run.failure()->error.what(), HasSubstr("in.csv"));
}

TEST(Recordings, OtherFilesAndNewerVersionsAreRefused) {
    EXPECT_THAT(refusalOf(""), HasSubstr("not a Shufflescope recording"));
    EXPECT_THAT(refusalOf("year,temp\n1991,3\n1990,7\n"), HasSubstr("not a Shufflescope recording"));
    const std::string file = encoded(viewOf(traceOf(jobWith(""))));
    EXPECT_THAT(refusalOf(file.substr(0, file.size() / 2)), HasSubstr("only a part"));
    flatbuffers::FlatBufferBuilder builder;
    builder.Finish(format::CreateHeader(builder, 2), "SHFL");
    EXPECT_THAT(refusalOf({reinterpret_cast<const char*>(builder.GetBufferPointer()), builder.GetSize()}),
                HasSubstr("version 2, and needs a newer Shufflescope"));
}

TEST(Recordings, APartThatIsReferredToManyTimesIsRefused) {
    flatbuffers::FlatBufferBuilder builder;
    const auto field = format::CreateParsedField(builder, builder.CreateString(std::string(1000, 'x')));
    const auto fields = builder.CreateVector(std::vector(1000, field));
    const auto input = format::CreateInput(builder, 0, 0, 0, 0, fields);
    builder.Finish(format::CreateRecording(builder, 1, 0, input), "SHFL");
    EXPECT_THAT(refusalOf({reinterpret_cast<const char*>(builder.GetBufferPointer()), builder.GetSize()}),
                HasSubstr("overlap"));
}

TEST(Recordings, WhatIsPastALimitIsNeitherSavedNorRead) {
    const ScratchFolder folder;
    Progress progress;
    const Report wordy{.passed = {QString(recording::mostSentenceBytes + 1, u'x')}};
    EXPECT_THAT([&] { saveRecording(viewOf(traceOf(jobWith(""))), wordy, folder.path("a.shuffle"), progress); },
                testing::ThrowsMessage<Error>(HasSubstr("limit of 100,000 bytes")));
    EXPECT_THAT(folder.list(), testing::IsEmpty());
    ASSERT_TRUE(QFile::resize(folder.write("big.shuffle", ""), recording::mostBytes + 1));
    EXPECT_THAT([&] { readRecording(folder.path("big.shuffle"), progress); },
                testing::ThrowsMessage<Error>(HasSubstr("at most 1 GB")));
}

/// The kept files are also of version 1 as it was first written, which must go on opening.
TEST(RecordingFuzzing, KeptFilesOpenAndTheirMutationsAreToldOrRefused) {
    const QFileInfoList entries = QDir(RECORDING_CORPUS).entryInfoList(QDir::Files);
    ASSERT_FALSE(entries.empty());
    std::mt19937 random(1);
    for (const QFileInfo& entry : entries) {
        SCOPED_TRACE(qPrintable(entry.fileName()));
        const std::string file = readFile(entry.filePath());
        EXPECT_EQ(refusalOf(file) == "opened", isRecording(entry.fileName()));
        for (int round = 0; round < 1500; ++round) {
            std::vector<std::uint8_t> mutated(file.begin(), file.end());
            for (int change = 0; change <= round % 3; ++change) {
                std::uint8_t& byte = mutated[random() % mutated.size()];
                const std::array<std::size_t, 4> choices{0, byte + 1U, byte - 1U, random()};
                byte = static_cast<std::uint8_t>(choices[random() % choices.size()]);
            }
            ASSERT_NO_THROW(LLVMFuzzerTestOneInput(mutated.data(), mutated.size())) << round;
        }
    }
}

} // namespace
} // namespace shufflescope::test
