#include "tests/cli/command.h"

#include <gmock/gmock.h>

#include <QDir>
#include <QProcess>

namespace shufflescope::test {
namespace {

using testing::HasSubstr;

class Submit : public testing::Test {
protected:
    void SetUp() override {
        folder.write("my data [1]/n.csv", "Title\nk;n\nb;2\na;10\na;9\n");
        writeJob("");
    }
    void TearDown() override { qunsetenv("HADOOP_HOME"); }

    void writeJob(const std::string& rules) const {
        folder.write("job.toml", "version = 1\nmap.key = ['k', 'n']\n" + rules +
                                     "\n[input]\npath = 'my data [1]'\nformat = 'csv'\n"
                                     "fields = [{ name = 'k' }, { name = 'n', type = 'int' }]\n");
    }

    ScratchFolder folder;
};

TEST_F(Submit, EveryConformanceCaseGivesHadoopsRecordedOutput) {
    const QFileInfoList cases = QDir(CONFORMANCE_FOLDER).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    ASSERT_FALSE(cases.empty());
    for (const QFileInfo& each : cases) {
        SCOPED_TRACE(each.fileName().toStdString());
        const std::string expected = readFile(each.filePath() + "/expected.json");
        const Outcome outcome =
            runCli(folder, {"hadoop", "run", each.filePath() + "/job.toml", "--output", each.fileName()});
        if (expected.find("\"error\"") != std::string::npos) {
            EXPECT_THAT(outcome.err, HasSubstr("Illegal partition"));
            EXPECT_FALSE(QFileInfo::exists(folder.path(each.fileName())));
            continue;
        }
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        for (const QFileInfo& part : QDir(each.filePath() + "/expected").entryInfoList({"part-*"}))
            if (expected.find("hadoop_order_unspecified") == std::string::npos) {
                EXPECT_EQ(folder.read(each.fileName() + "/" + part.fileName()), readFile(part.filePath()));
            }
    }
}

TEST_F(Submit, TheHadoopCommandGetsUrisAndOptions) {
    // What the real script does for these two verbs.
    const QString script = folder.write(
        "hadoop/bin/hadoop",
        "#!/bin/sh\n"
        "[ \"$1\" = classpath ] && exec echo \"$HADOOP_CLASSPATH\"\n"
        "shift; touch called; exec java -cp \"$HADOOP_CLASSPATH\" org.apache.hadoop.util.RunJar \"$@\"\n");
    QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner);
    qputenv("HADOOP_HOME", folder.path("hadoop").toLocal8Bit());
    const QString other = folder.write("other.csv", "Other\nK;N\nz;1\n");
    const Outcome outcome =
        runCli(folder, {"hadoop", "run", "job.toml", "--input", "file://" + other, "--output",
                        "file://" + folder.path("out"), "-D", "mapreduce.job.reduces=2"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(folder.list(), testing::Contains("called"));
    EXPECT_EQ(folder.read("out/part-r-00000") + folder.read("out/part-r-00001"), "z\t1\n");
}

TEST_F(Submit, CountersArePrintedOnce) {
    const Outcome outcome = runCli(folder, {"hadoop", "run", "job.toml", "--output", "out"});
    EXPECT_EQ(QString::fromStdString(outcome.out).count("Map output records=3\n"), 1)
        << outcome.out << outcome.err;
    EXPECT_EQ(folder.read("out/part-r-00000"), "a\t9\na\t10\nb\t2\n");
}

TEST_F(Submit, AFileWithOtherColumnsStopsTheJob) {
    folder.write("my data [1]/z.csv", "Title\nn;k\n1;2\n");
    EXPECT_THAT(runCli(folder, {"hadoop", "run", "job.toml", "--output", "out"}).err,
                HasSubstr("z.csv:2: The header differs"));
}

TEST_F(Submit, AFailedJobLeavesNoPartsAndAnEarlierResultIsNotTouched) {
    writeJob("partition = { reducers = 2, java = 'return key.n == 2 ? 1 : 0;' }\n"
             "reduce.java = 'write(1 / (key.n - 2));'");
    EXPECT_THAT(runCli(folder, {"hadoop", "run", "job.toml", "--output", "out"}).err, HasSubstr("/ by zero"));
    EXPECT_FALSE(QFileInfo::exists(folder.path("out")));
    folder.write("old/part-r-00000", "mine");
    EXPECT_THAT(runCli(folder, {"hadoop", "run", "job.toml", "--output", "absent/../old"}).err,
                HasSubstr("already exists"));
    EXPECT_EQ(folder.read("old/part-r-00000"), "mine");
}

TEST_F(Submit, VerifyNamesTheLinesAndTheFinding) {
    EXPECT_THAT(runCli(folder, {"hadoop", "verify", "job.toml"}).out, HasSubstr("Identical"));
    writeJob("sort.by = ['k']\nreduce.each = 'group'");
    const Outcome outcome = runCli(folder, {"hadoop", "verify", "job.toml"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("part-r-00000, line 1"));
    EXPECT_THAT(outcome.out, HasSubstr("order-dependent explains"));
}

TEST_F(Submit, CancelStopsAJobThatWouldNeverEnd) {
    writeJob("reduce = { state = 'long n;', java = 'while (n >= 0) n = n % 2;' }");
    QProcess cli;
    cli.setWorkingDirectory(folder.path());
    cli.setReadChannel(QProcess::StandardError);
    cli.start(CLI_PROGRAM, {"hadoop", "run", "job.toml", "--output", "out", "--verbose"});
    QByteArray log;
    while (!log.contains("map 100%") && cli.waitForReadyRead(120'000))
        log += cli.readAll();
    cli.terminate();
    ASSERT_TRUE(cli.waitForFinished(120'000));
    EXPECT_THAT(cli.readAll().toStdString(), HasSubstr("Cancelled."));
    EXPECT_FALSE(QFileInfo::exists(folder.path("out/_SUCCESS")));
}

} // namespace
} // namespace shufflescope::test
