#include "engine/stages/sort.h"
#include "engine/trace/rules.h"
#include "tests/ui/window_fixture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QTest>

namespace shufflescope {
namespace {

using testing::HasSubstr;
using testing::Not;

class Debugging : public Window {
protected:
    static constexpr const char* classicOutput = "1990 -12\n1992 2\n1991 -3\n1993 -7\n";

    void paste(Stage stage, const QString& code) {
        clickRule(stage);
        click("Edit as Java");
        QApplication::clipboard()->setText(code);
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
    }

    QAbstractButton* finding(const QString& id) {
        for (QAbstractButton* button : find("findings")->findChildren<QAbstractButton*>())
            if (button->isVisible() && button->property("finding") == id)
                return button;
        return nullptr;
    }
};

TEST_F(Debugging, EveryFormTurnsIntoJavaAndBack) {
    EXPECT_THAT(textOf("findings"), HasSubstr("✓"));
    for (const Stage stage : {Stage::Map, Stage::Partition, Stage::Sort, Stage::Group, Stage::Reduce}) {
        clickRule(stage);
        EXPECT_FALSE(window.isWindowModified());
        click("Edit as Java");
        EXPECT_TRUE(window.isWindowModified());
        EXPECT_FALSE(window.session().failure());
        EXPECT_EQ(output(), classicOutput);
        click("Use a form");
        press(Qt::Key_Escape);
    }
    EXPECT_FALSE(window.isWindowModified());
}

TEST_F(Debugging, APastedPartitionerIsFoundFixedAndUndone) {
    paste(Stage::Partition, "@Override\npublic int getPartition(Pair k, NullWritable v, int n) {\n"
                            "  return ((k.getYear() * 10000 + k.getTemp()) & Integer.MAX_VALUE) % n;\n}");
    press(Qt::Key_Escape);
    EXPECT_EQ(trace().groups->count(), 8U);
    click(finding("split-group"));
    ASSERT_EQ(window.session().selection().marked().size(), 2U);
    EXPECT_NE(trace().partitions->of(window.session().selection().marked()[0]),
              trace().partitions->of(window.session().selection().marked()[1]));
    click("Fix it");
    EXPECT_EQ(output(), classicOutput);
    EXPECT_FALSE(finding("split-group"));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(finding("split-group"));
}

TEST_F(Debugging, AFindingIsMarkedAsIntendedAndBack) {
    paste(Stage::Partition, "return (key.temp & 1) % numPartitions;");
    press(Qt::Key_Escape);
    click(finding("split-group"));
    click("Mark as intended");
    EXPECT_THAT(window.session().job().allowedFindings, testing::ElementsAre("split-group"));
    EXPECT_THAT(textOf("inspector"), HasSubstr("Intended: "));
    click("Warn me again");
    EXPECT_THAT(textOf("inspector"), Not(HasSubstr("Intended: ")));
}

TEST_F(Debugging, AComparatorThatIsNeverEqualIsFixedFromTheList) {
    paste(Stage::Group, "return a.year > b.year ? 1 : -1;");
    press(Qt::Key_Escape);
    click(finding("inconsistent-comparator"));
    EXPECT_THAT(textOf("inspector"), HasSubstr("must equal itself"));
    click("Fix");
    EXPECT_EQ(output(), classicOutput);
}

TEST_F(Debugging, BrokenCodeIsMarkedAndKeepsTheLastResult) {
    paste(Stage::Sort, "if (a.year != b.year) return a.year - b.year;\nreturn b.temp - a.tmep;");
    EXPECT_THAT(textOf("popup"), HasSubstr("Line 2"));
    EXPECT_THAT(textOf("popup"), HasSubstr("\"temp\""));
    EXPECT_EQ(find<QPlainTextEdit>("sort.java")->extraSelections().back().cursor.blockNumber(), 1);
    EXPECT_EQ(output(), classicOutput);
    for (int i = 0; i < 4; ++i)
        press(Qt::Key_Backspace);
    type("e");
    ASSERT_TRUE(QApplication::activePopupWidget());
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    QTest::keyClicks(find("sort.java"), ";");
    settle();
    EXPECT_EQ(output(), "1990 34\n1992 36\n1991 31\n1993 28\n");
}

TEST_F(Debugging, AnEndlessLoopLeavesTheWindowAlive) {
    paste(Stage::Sort, "int n = 0;\nwhile (a.year > 0) n++;\nreturn n;");
    EXPECT_THAT(textOf("problem"), HasSubstr("It was comparing"));
    EXPECT_FALSE(window.grab().isNull());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(output(), classicOutput);
}

TEST_F(Debugging, TwoRecordsShowBothVerdictsAndMoreShowTheMatrix) {
    paste(Stage::Group, "return Math.abs(a.temp - b.temp) <= 16 ? 0 : 1;");
    press(Qt::Key_Escape);
    clickRecord(Stage::Map, 0);
    clickRecord(Stage::Map, 2, Qt::ControlModifier);
    EXPECT_THAT(textOf("inspector"), HasSubstr("year: 1991 < 1992"));
    EXPECT_THAT(textOf("inspector"), HasSubstr("compare(a, b) = 0: the same call"));
    EXPECT_THAT(textOf("inspector"), Not(HasSubstr("and yet")));
    clickRecord(Stage::Map, 11, Qt::ControlModifier);
    EXPECT_THAT(textOf("inspector"), HasSubstr("and yet (1991, 31) ≠ (1993, 11)"));
    EXPECT_TRUE(find("contradiction"));
}

TEST_F(Debugging, ShufflingTheTiesChangesALuckyOutput) {
    clickRule(Stage::Sort);
    click("temp");
    EXPECT_EQ(output(), "1990 -12\n1992 15\n1991 31\n1993 -7\n");
    EXPECT_TRUE(finding("order-dependent"));
    click("Shuffle the ties");
    EXPECT_EQ(output(), "1990 9\n1992 2\n1991 18\n1993 11\n");
}

TEST_F(Debugging, RunsUntilARecordABoundaryOrACondition) {
    clickRecord(Stage::Input, 5);
    press(Qt::Key_F7);
    EXPECT_EQ(window.playback().step(), 6U);
    press(Qt::Key_F8);
    EXPECT_THAT(textOf("sentence"), HasSubstr("opens a reduce call"));
    withDialog([&] { press(Qt::Key_F9); },
               [](QWidget& widget) {
                   static_cast<QInputDialog&>(widget).setTextValue("temp > 35");
                   static_cast<QInputDialog&>(widget).accept();
               });
    EXPECT_THAT(textOf("sentence"), HasSubstr("(1992, 36) joins"));
}

} // namespace
} // namespace shufflescope
