#include "tests/cli/command.h"

#include <gmock/gmock.h>

#include <QDir>

namespace shufflescope::test {
namespace {

class RecordVerb : public testing::Test {
protected:
    void SetUp() override {
        folder.write("in.csv", "shop,price\nx,3\ny,1\n\nx,2\n");
        ASSERT_EQ(runCli(folder, {"record", "in.csv", "--reducers", "2", "--to", "a.shuffle"}).status, 0);
    }

    void expectRefusal(const QStringList& arguments, int status, const char* words) {
        const Outcome outcome = runCli(folder, arguments);
        EXPECT_EQ(outcome.status, status) << qPrintable(arguments.join(u' '));
        EXPECT_THAT(outcome.err, testing::HasSubstr(words));
    }

    ScratchFolder folder;
};

TEST_F(RecordVerb, EveryVerbSaysOfTheRecordingWhatItSaysOfTheJob) {
    const std::vector<QStringList> calls{
        {"run"}, {"run", "--json"}, {"trace"}, {"trace", "--json"}, {"check", "--json"}};
    std::vector<Outcome> ofJob;
    ofJob.reserve(calls.size());
    for (const QStringList& call : calls)
        ofJob.push_back(runCli(folder, call + QStringList{"in.csv", "--reducers", "2"}));
    ASSERT_TRUE(QFile::remove(folder.path("in.csv")));
    for (std::size_t i = 0; i < calls.size(); ++i) {
        const Outcome outcome = runCli(folder, calls[i] + QStringList{"a.shuffle"});
        EXPECT_EQ(outcome.status, ofJob[i].status);
        EXPECT_EQ(outcome.out, ofJob[i].out);
    }
    EXPECT_EQ(runCli(folder, {"run", "a.shuffle", "--output", "parts"}).status, 0);
    EXPECT_EQ(folder.read("parts/part-r-00000") + folder.read("parts/part-r-00001"), ofJob[0].out);
}

TEST_F(RecordVerb, ARecordingIsComparedWithAJob) {
    ASSERT_EQ(runCli(folder, {"record", "in.csv", "--to", "b.shuffle"}).status, 0);
    EXPECT_EQ(runCli(folder, {"diff", "b.shuffle", "in.csv"}).status, 0);
    EXPECT_EQ(runCli(folder, {"diff", "a.shuffle", "b.shuffle"}).status, 1);
}

TEST_F(RecordVerb, ARecordingIsNeitherChangedNorReplaced) {
    const std::string before = folder.read("a.shuffle");
    expectRefusal({"run", "a.shuffle", "--reducers", "3"}, 2, "cannot be changed");
    expectRefusal({"check", "a.shuffle", "--input", "in.csv"}, 2, "cannot be changed");
    expectRefusal({"init", "a.shuffle"}, 2, "holds no job");
    expectRefusal({"hadoop", "export", "a.shuffle", "--output", "project"}, 2, "holds no job");
    expectRefusal({"record", "in.csv", "--to", "a.csv"}, 2, ".shuffle");
    expectRefusal({"record", "in.csv", "--to", "a.shuffle"}, 1, "a.shuffle");
    expectRefusal({"record", "a.shuffle", "--to", "a.shuffle", "--overwrite"}, 1, "never written to");
    ASSERT_TRUE(QFile::link(folder.path("a.shuffle"), folder.path("link.csv")));
    expectRefusal({"run", "a.shuffle", "--to", "link.csv", "--overwrite"}, 1, "never written to");
    EXPECT_EQ(folder.read("a.shuffle"), before);
}

TEST_F(RecordVerb, AJobThatFailsIsRecordedWithItsFailure) {
    const QString job = CONFORMANCE_FOLDER "/negative-modulo/job.toml";
    expectRefusal({"record", job, "--to", "b.shuffle"}, 1, "holds the run up to there");
    expectRefusal({"run", "b.shuffle"}, 1, "Illegal partition");
    EXPECT_EQ(runCli(folder, {"trace", "b.shuffle"}).out, runCli(folder, {"trace", job}).out);
}

} // namespace
} // namespace shufflescope::test
