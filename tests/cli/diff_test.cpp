#include "tests/cli/command.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

Outcome diffWithClassic(const QString& other, const QStringList& options = {}) {
    const QString jobs = CONFORMANCE_FOLDER;
    return runCli(ScratchFolder(),
                  QStringList{"diff", jobs + "/classic/job.toml", jobs + "/" + other + "/job.toml"} + options);
}

TEST(Diff, AJobDoesNotDifferFromItself) {
    const Outcome outcome = diffWithClassic("classic");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::StartsWith("No difference"));
}

TEST(Diff, NamesTheCallsAndLinesThatDiffer) {
    const Outcome outcome = diffWithClassic("classic-no-grouping", {"--examples", "2"});
    EXPECT_EQ(outcome.status, 1);
    for (const char* text : {"4 calls of A split in B\n", "8 records open a call only in B\n",
                             "8 lines are only in B\n", "\"1990 9\" is line 2 of part-r-00000", "… and 6 more"})
        EXPECT_THAT(outcome.out, testing::HasSubstr(text));
}

TEST(Diff, PrintsJson) {
    const Outcome outcome = diffWithClassic("classic-no-grouping", {"--json"});
    EXPECT_EQ(outcome.status, 1);
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(outcome.out));
    EXPECT_FALSE(json["same"].toBool(true));
    const QJsonValue lines = json["differences"][2];
    EXPECT_EQ(lines["id"].toString().toStdString(), "line-only-in-b");
    EXPECT_EQ(lines["count"].toInt(), 8);
    EXPECT_EQ(lines["examples"][0]["line"].toInt(), 8);
}

TEST(Diff, AMissingJobFailsAndAMissingArgumentIsAWrongCall) {
    const Outcome outcome = diffWithClassic("absent");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, testing::StartsWith("B fails"));
    EXPECT_THAT(outcome.err, testing::HasSubstr("absent"));
    EXPECT_EQ(runCli(ScratchFolder(), {"diff", "a.toml"}).status, 2);
}

} // namespace
} // namespace shufflescope::test
