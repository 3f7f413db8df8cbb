#include "tests/cli/command.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

class Verbs : public testing::Test {
protected:
    void SetUp() override {
        folder.write("data.csv", "city,temp\nOslo,10\nBern,7\nOslo,9\n");
        folder.write("bad.csv", "city,temp\nOslo,10\nBern,warm\n");
        folder.write("job.toml", runCli(folder, {"init", "data.csv"}).out);
    }

    ScratchFolder folder;
};

TEST_F(Verbs, InitPrintsTheJobThatRunGuesses) {
    const Outcome outcome = runCli(folder, {"run", "job.toml"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "Bern\t7\nOslo\t9\nOslo\t10\n");
    EXPECT_EQ(runCli(folder, {"run", "data.csv"}).out, outcome.out);
}

TEST_F(Verbs, AWrongCallGivesTwo) {
    for (const QString call : {"", "shuffle", "run", "run job.toml --reducers -1", "run job.toml --to x.xls",
                               "run job.toml --to a.csv --output b", "run data.csv --sort tmep",
                               "run data.csv --skip -1", "run data.csv --sort ,"}) {
        const Outcome outcome = runCli(folder, call.split(' ', Qt::SkipEmptyParts));
        EXPECT_EQ(outcome.status, 2) << call.toStdString();
        EXPECT_EQ(outcome.out, "");
        EXPECT_NE(outcome.err, "");
    }
}

TEST_F(Verbs, AFailedJobGivesOneAndNoOutput) {
    const Outcome outcome = runCli(folder, {"run", "job.toml", "--input", "bad.csv"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, testing::HasSubstr("bad.csv:3:"));
    EXPECT_EQ(runCli(folder, {"run", "missing.csv"}).status, 1);
}

TEST_F(Verbs, SkippedLinesAreListed) {
    const Outcome outcome = runCli(folder, {"run", "job.toml", "--input", "bad.csv", "--skip-bad"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "Oslo\t10\n");
    EXPECT_THAT(outcome.err, testing::HasSubstr("bad.csv:3:"));
}

TEST_F(Verbs, ReplacingAResultTakesOverwrite) {
    folder.write("out.txt", "old");
    EXPECT_EQ(runCli(folder, {"run", "job.toml", "--to", "out.txt"}).status, 1);
    EXPECT_EQ(folder.read("out.txt"), "old");
    EXPECT_EQ(runCli(folder, {"run", "job.toml", "--to", "out.txt", "--overwrite"}).status, 0);
    EXPECT_EQ(runCli(folder, {"run", "job.toml", "--to", "data.csv", "--overwrite"}).status, 1);
}

TEST_F(Verbs, SortingAJobByAValueFieldKeepsItsPartitioner) {
    folder.write("numbers.txt", "1 5\n2 6\n1 4\n");
    folder.write("modulo.toml", R"(version = 1
input = { path = "numbers.txt", format = "split", fields = [{ name = "a", type = "int" }, { name = "b", type = "int" }] }
map = { key = ["a"], value = ["b"] }
partition = { reducers = 2, method = "modulo" }
)");
    EXPECT_EQ(runCli(folder, {"run", "modulo.toml", "--sort", "a, b"}).out, "2\t6\n1\t4\n1\t5\n");
}

TEST_F(Verbs, TraceGivesEveryStep) {
    const Outcome outcome = runCli(folder, {"trace", "job.toml", "--json"});
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(outcome.out));
    EXPECT_EQ(json["steps"].toArray().size(), 5 * 3);
    EXPECT_EQ(std::ranges::count(runCli(folder, {"trace", "job.toml"}).out, '\n'), 5 * 3);
}

} // namespace
} // namespace shufflescope::test
