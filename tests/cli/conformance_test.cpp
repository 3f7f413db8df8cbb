// Each folder of tests/conformance holds a job, and the part files and counters or the error that Hadoop 3.4.2
// gave for it. Most also list the warnings and errors that `check` must report.

#include "tests/cli/command.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

std::vector<std::string> caseNames() {
    std::vector<std::string> names;
    for (const QString& name : QDir(CONFORMANCE_FOLDER).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        names.push_back(name.toStdString());
    return names;
}

std::map<std::string, std::string> partFiles(const QDir& folder) {
    std::map<std::string, std::string> parts;
    for (const QString& name : folder.entryList({"part-r-*"}))
        parts[name.toStdString()] = readFile(folder.filePath(name));
    return parts;
}

QJsonObject parseObject(const std::string& json) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
}

class Conformance : public testing::TestWithParam<std::string> {};

TEST_P(Conformance, MatchesHadoop) {
    const QDir source(QDir(CONFORMANCE_FOLDER).filePath(QString::fromStdString(GetParam())));
    const QJsonObject expected = parseObject(readFile(source.filePath("expected.json")));
    const ScratchFolder folder;
    const Outcome outcome = runCli(folder, {"run", source.filePath("job.toml"), "--output", "out", "--json"});
    if (expected.contains("error")) {
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, testing::HasSubstr(expected["error"].toString().toStdString()));
        EXPECT_TRUE(folder.list().empty());
        return;
    }
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(folder.read("out/_SUCCESS"), "");
    if (expected["hadoop_order_unspecified"].toBool())
        return;
    EXPECT_EQ(partFiles(folder.path("out")), partFiles(source.filePath("expected")));
    const QJsonObject counters = parseObject(outcome.out)["counters"].toObject();
    const QJsonObject hadoops = expected["counters"].toObject();
    for (const QString& name : hadoops.keys())
        EXPECT_EQ(counters[name].toInteger(-1), hadoops[name].toInteger()) << name.toStdString();
}

TEST_P(Conformance, HasItsFindingsAndNoOthers) {
    const QDir source(QDir(CONFORMANCE_FOLDER).filePath(QString::fromStdString(GetParam())));
    const QJsonObject expected = parseObject(readFile(source.filePath("expected.json")));
    const Outcome outcome = runCli(ScratchFolder(), {"check", source.filePath("job.toml"), "--json"});
    const QJsonObject report = parseObject(outcome.out);
    ASSERT_TRUE(report["findings"].isArray() && report["passed"].isArray()) << outcome.err;
    QJsonArray faults;
    for (const QJsonValue finding : report["findings"].toArray()) {
        if (finding["severity"] == "note")
            continue;
        faults += finding["id"];
        EXPECT_FALSE(finding["records"].toArray().isEmpty());
        EXPECT_TRUE(finding["fix"].isString()) << outcome.out;
    }
    EXPECT_EQ(outcome.status, faults.isEmpty() ? 0 : 1);
    if (expected.contains("findings")) {
        EXPECT_TRUE(faults == expected["findings"].toArray()) << outcome.out;
    }
}

TEST(Check, NamesInputLinesAndFailsWithTheJob) {
    const ScratchFolder folder;
    folder.write("job.toml", "version = 1\n[input]\npath = 'in.csv'\nformat = 'csv'\nheader = true\n"
                             "fields = [{ name = 'id', type = 'int' }]\n[map]\nkey = ['id']\n"
                             "[partition]\nmethod = 'modulo'\n");
    folder.write("in.csv", "id\n4\n\n-3\n");
    const QJsonObject report = parseObject(runCli(folder, {"check", "job.toml", "--json"}).out);
    EXPECT_TRUE(report["findings"][0]["records"] == QJsonArray{4});
    EXPECT_THAT(runCli(folder, {"check", "job.toml"}).out, testing::HasSubstr("in.csv:4: -3"));

    folder.write("in.csv", "id\n4\nfour\n");
    const Outcome failed = runCli(folder, {"check", "job.toml", "--json"});
    EXPECT_EQ(failed.status, 1);
    EXPECT_TRUE(parseObject(failed.out)["findings"].isArray());
    EXPECT_THAT(failed.err, testing::HasSubstr("four"));
}

TEST(Check, TakesFindingsThatAreIntended) {
    const QString job = QDir(CONFORMANCE_FOLDER).filePath("classic-one-reducer/job.toml");
    const Outcome allowed = runCli(ScratchFolder(), {"check", "--allow", "split-group", job});
    EXPECT_EQ(allowed.status, 0);
    EXPECT_THAT(allowed.out, testing::HasSubstr("note: Intended: A group is split"));
    EXPECT_EQ(runCli(ScratchFolder(), {"check", job, "--allow", "skew"}).status, 1);
    EXPECT_EQ(runCli(ScratchFolder(), {"check", job, "--allow", "split"}).status, 2);
}

TEST(Check, OffersNoFixForTheTextbookJob) {
    const QString job = QDir(CONFORMANCE_FOLDER).filePath("classic/job.toml");
    const Outcome outcome = runCli(ScratchFolder(), {"check", job});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::Not(testing::HasSubstr("Fix")));
}

INSTANTIATE_TEST_SUITE_P(Cases, Conformance, testing::ValuesIn(caseNames()), [](const auto& each) {
    return QString::fromStdString(each.param).replace('-', '_').toStdString();
});

} // namespace
} // namespace shufflescope::test
