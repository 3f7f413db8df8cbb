#include "tests/ui/window_fixture.h"

#include "engine/job/edits.h"
#include "ui/session/recovery.h"

#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QPlainTextEdit>
#include <QStandardPaths>
#include <QTableWidget>
#include <QTest>
#include <QTextBlock>

namespace shufflescope {
namespace {

using testing::HasSubstr;

class RealFiles : public Window {
protected:
    void dragAcross(int from, int to) {
        auto* lines = find<QPlainTextEdit>("lines");
        const auto at = [&](int position) {
            QTextCursor cursor(lines->document());
            cursor.setPosition(position);
            return lines->cursorRect(cursor).center();
        };
        QTest::mousePress(lines->viewport(), Qt::LeftButton, {}, at(from));
        QTest::mouseMove(lines->viewport(), at(to));
        QTest::mouseRelease(lines->viewport(), Qt::LeftButton, {}, at(to));
        settle();
    }

    void awaitProblem(const char* words) {
        EXPECT_TRUE(
            QTest::qWaitFor([&] { return textOf("problem").find(words) != std::string::npos; }, 20'000));
        settle();
    }
};

TEST_F(RealFiles, DraggingAcrossALineMarksAFieldAndGuessesItsType) {
    drop(write("readings.txt", "XX1991N+0031K\nXX1990N-0012K\nXX1990N+0007K\n"));
    press(Qt::Key_I, Qt::ControlModifier);
    dragAcross(2, 6);
    dragAcross(7, 12);
    const QTableWidget* preview = find<QTableWidget>("preview");
    ASSERT_EQ(preview->columnCount(), 2);
    EXPECT_EQ(preview->horizontalHeaderItem(1)->text(), "field2\nint");
    EXPECT_EQ(preview->item(1, 1)->text(), "-12");
    EXPECT_EQ(output(), "1990\t-12\n1990\t7\n1991\t31\n");
}

TEST_F(RealFiles, ThePreviewFollowsTheSeparator) {
    drop(write("two.txt", "k;n,t\na;1,x\nb;2,y\n"));
    clickRule(Stage::Input);
    click("Preview…");
    EXPECT_EQ(find<QTableWidget>("preview")->item(0, 0)->text(), "a");
    Q_EMIT window.findChild<QDialog*>()->findChild<QComboBox*>("separator")->textActivated("comma");
    settle();
    EXPECT_EQ(find<QTableWidget>("preview")->item(0, 0)->text(), "a;1");
}

TEST_F(RealFiles, TheGuessedKeyAndGroupingFollowTheSort) {
    drop(write("sales.csv", "note,id,shop,price\nx,1,b,5\nx,2,a,7\ny,3,a,9\ny,4,b,6\nx,5,a,8\n"));
    clickRule(Stage::Sort);
    for (const char* field : {"shop", "price", "note", "id"})
        click(field);
    window.session().edit("", [](Job& job) { job.reduce.editForm().limit = 1; });
    settle();
    EXPECT_EQ(trace().job.map.key, (Names{"shop", "price"}));
    EXPECT_EQ(output(), "x\t2\ta\t7\nx\t1\tb\t5\n");
}

TEST_F(RealFiles, TimesOfDaySortByTheClockInBothDirections) {
    drop(write("times.csv", "room,at\na,10:30\na,9:05\na,1:15 PM\n"));
    window.session().edit("", [](Job& job) { setSort(job, {{"at"}}); });
    settle();
    EXPECT_EQ(output(), "a\t9:05\na\t10:30\na\t1:15 PM\n");
    window.session().edit("", [](Job& job) { setSort(job, {job.sort.form().by[0], {"at", true}}); });
    settle();
    EXPECT_EQ(output(), "a\t1:15 PM\na\t10:30\na\t9:05\n");
}

TEST_F(RealFiles, AChangedInputIsOfferedForReloading) {
    drop(write("n.csv", "n\n2\n1\n"));
    for (const std::string rows : {"4\n", "5\n"}) {
        write("n.csv", "n\n3\n" + rows);
        awaitProblem("n.csv has changed");
        click("Reload");
        EXPECT_EQ(output(), "3\n" + rows);
        EXPECT_FALSE(find("problem")->isVisible());
    }
}

TEST_F(RealFiles, AVanishedInputCanStillBeExported) {
    drop(write("n.csv", "n\n2\n1\n"));
    QFile::remove(folder.filePath("n.csv"));
    awaitProblem("n.csv is gone");
    withFileDialog([this] { press(Qt::Key_E, Qt::ControlModifier); }, folder.filePath("sorted.csv"));
    EXPECT_EQ(read("sorted.csv"), "n\n1\n2\n");
}

TEST_F(RealFiles, UnsavedEditsSurviveACrashEvenWithAFaultInTheirJava) {
    window.session().document()->save(folder.filePath("my job.toml"));
    window.session().edit("", [](Job& job) { job.sort = {.rule = JavaCode{"return a.temp -"}}; });
    settle();
    Session next;
    EXPECT_EQ(Recovery(next).leftBehind(), "") << "its window is still open";

    // What a crash leaves: the copy, without a living owner.
    const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved");
    ASSERT_TRUE(
        QFile::copy(copies.entryInfoList({"*.toml"}).value(0).filePath(), copies.filePath("left.toml")));
    Recovery recovery(next);
    ASSERT_EQ(recovery.leftBehind(), "The classic job");
    recovery.restore();
    EXPECT_TRUE(next.job() == window.session().job());
    EXPECT_EQ(next.job().origin.file, folder.filePath("my job.toml"));
    EXPECT_TRUE(next.document()->hasUnsavedEdits());
    EXPECT_EQ(recovery.leftBehind(), "");
}

TEST_F(RealFiles, GroupsComeOutAsASmallJobThatReadsThemAsTheWholeFileDid) {
    // Only the last row shows that the day comes first.
    drop(write("days.csv",
               "Visits\nshop;day\na;03/02/2024\nb;01/03/2024\na;02/03/2024\nb;01/01/2024\nc;25/01/2024\n"));
    clickRecord(Stage::Map, 0);
    press(Qt::Key_G, Qt::ControlModifier);
    EXPECT_EQ(output(), "a\t2024-02-03\na\t2024-03-02\n");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(trace().records->size, 5U);
}

} // namespace
} // namespace shufflescope
