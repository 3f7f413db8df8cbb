#include "tests/ui/window_fixture.h"

#include <QAction>
#include <QDir>
#include <QPlainTextEdit>
#include <QTest>

namespace shufflescope {
namespace {

using testing::HasSubstr;

TEST_F(Window, TheJavaFollowsEachEditAndIsWhatTheExportWrites) {
    const auto shown = [this] { return find<QPlainTextEdit>("exportedJava")->toPlainText().toStdString(); };
    press(Qt::Key_J, Qt::ControlModifier);
    press(Qt::Key_5, Qt::ControlModifier);
    EXPECT_THAT(shown(), HasSubstr("return Fields.compare(a.year, b.year);"));
    EXPECT_THAT(textOf("javaPanel"), HasSubstr("job.setGroupingComparatorClass(GroupingComparator.class);"));
    click("temp");
    EXPECT_THAT(shown(), HasSubstr("Fields.compare(a.temp, b.temp)"));
    withFileDialog([this] { find<QAction>("exportProject")->trigger(); }, folder.path());
    EXPECT_EQ(read("src/main/java/job/GroupingComparator.java"), shown());
}

TEST_F(Window, VerifyingWithoutHadoopSaysWhatToInstall) {
    const QByteArray path = qgetenv("PATH");
    qputenv("PATH", folder.path().toLocal8Bit());
    qunsetenv("HADOOP_CLASSPATH");
    qunsetenv("HADOOP_HOME");
    press(Qt::Key_H, Qt::ControlModifier);
    EXPECT_TRUE(QTest::qWaitFor(
        [this] { return textOf("hadoopVerdict").find("did not finish") != std::string::npos; }, 15'000));
    EXPECT_THAT(find<QPlainTextEdit>("hadoopResult")->toPlainText().toStdString(),
                HasSubstr("Hadoop was not found"));
    qputenv("PATH", path);
}

} // namespace
} // namespace shufflescope
