#include "tests/cli/command.h"

#include <gmock/gmock.h>

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace shufflescope::test {
namespace {

QStringList blocksOf(const QString& language) {
    QStringList blocks;
    const QDir docs(PROJECT_FOLDER "/docs");
    for (const QString& page : docs.entryList({"*.md"}) + QStringList{"../README.md"}) {
        const QRegularExpression fenced("```" + language + "\n(.*?)```",
                                        QRegularExpression::DotMatchesEverythingOption);
        for (const auto& match : fenced.globalMatch(QString::fromStdString(readFile(docs.filePath(page)))))
            blocks += match.captured(1);
    }
    return blocks;
}

/// The files that the examples name.
class Docs : public testing::Test {
protected:
    void SetUp() override {
        folder.write("weather.txt", "1991-02-11 -003\n1990-01-01 0007\n1991-03-01 0012\n");
        folder.write("clicks.csv", "user,time\nb,1\na,2\n");
        folder.write("orders.csv", "shop,customer,price\nx,b,1\nx,a,2\n");
    }

    ScratchFolder folder;
};

TEST_F(Docs, EveryExampleJobRuns) {
    std::vector<std::string> outputs;
    for (const QString& job : blocksOf("toml").filter("version = ")) {
        folder.write("job.toml", job.toStdString());
        const Outcome outcome = runCli(folder, {"run", "job.toml"});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        outputs.push_back(outcome.out);
    }
    EXPECT_THAT(outputs, testing::IsSupersetOf({"1990\t7\n1991\t-3\n", "1990\t4\n1991\t-2\n"}));
}

TEST_F(Docs, EveryExampleCommandThatNeedsNoHadoopWorks) {
    folder.write("job.toml", blocksOf("toml").filter("weather.txt").value(0).toStdString());
    int tried = 0;
    for (QString line : blocksOf("sh").join(u'\n').split(u'\n')) {
        line.remove(QRegularExpression(" +[#>] .*")).replace(u'\'', u'"');
        if (!line.contains(QRegularExpression("^shufflescope-cli (run|init|trace|check|hadoop export) ")))
            continue;
        QFile::remove(folder.path("sorted.csv"));
        const Outcome outcome = runCli(folder, QProcess::splitCommand(line).mid(1));
        EXPECT_EQ(outcome.status, 0) << line.toStdString() << "\n" << outcome.err;
        ++tried;
    }
    EXPECT_GE(tried, 7);
}

} // namespace
} // namespace shufflescope::test
