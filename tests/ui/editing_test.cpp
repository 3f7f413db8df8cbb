#include "tests/ui/window_fixture.h"

#include <QMessageBox>
#include <QPushButton>
#include <QTest>

namespace shufflescope {
namespace {

using testing::HasSubstr;

// What Hadoop wrote for the classic job, and with the readings descending.
constexpr const char* coldest = "1990 -12\n1992 2\n1991 -3\n1993 -7\n";
constexpr const char* hottest = "1990 34\n1992 36\n1991 31\n1993 28\n";

TEST_F(Window, RegroupingTakesEffectAtOnceAndUndoes) {
    const std::size_t colour = window.session().run()->colourOf(RecordId(5));
    clickRule(Stage::Group);
    click("year");
    EXPECT_EQ(trace().groups->count(), 12U);
    EXPECT_EQ(window.playback().step(), 5U * 12);
    EXPECT_EQ(window.session().run()->colourOf(RecordId(5)), colour);
    EXPECT_TRUE(window.isWindowModified());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(output(), coldest);
    EXPECT_FALSE(window.isWindowModified());
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(trace().groups->count(), 12U);
}

TEST_F(Window, SortFieldsFlipAndReorder) {
    clickRule(Stage::Sort);
    click("Move down");
    EXPECT_EQ(trace().groups->count(), 12U);
    click("↑ ascending");
    click("Move down");
    EXPECT_EQ(output(), hottest);
}

TEST_F(Window, TypingTheNumberOfReducers) {
    press(Qt::Key_3, Qt::ControlModifier);
    press(Qt::Key_A, Qt::ControlModifier);
    type("1");
    EXPECT_EQ(output(), "1990 -12\n1991 -3\n1992 2\n1993 -7\n");
    press(Qt::Key_Escape);
    press(Qt::Key_Home);
    EXPECT_EQ(window.playback().step(), 0U);
}

TEST_F(Window, AnIllegalPartitionStopsAtItsRecord) {
    clickRule(Stage::Partition);
    click("temp");
    EXPECT_THAT(textOf("problem"), HasSubstr("Illegal partition for (1993, -7) (-1)"));
    EXPECT_THAT(textOf("why"), HasSubstr("-7 % 2 = -1"));
    EXPECT_FALSE(window.grab().isNull());
}

TEST_F(Window, TheReducerCanWriteTheTopOfEachGroup) {
    clickRule(Stage::Reduce);
    choose("writes", 1);
    QTest::keyClick(find("limit"), Qt::Key_Down);
    settle();
    EXPECT_EQ(output(), "1990 -12\n1990 9\n1992 2\n1992 15\n1991 -3\n1991 18\n1993 -7\n1993 11\n");
}

TEST_F(Window, ABrokenSettingKeepsTheLastRecords) {
    clickRule(Stage::Input);
    choose("format", static_cast<int>(Format::Regex));
    find("pattern")->setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    type("^(\\d+)\\S* (.*)");
    EXPECT_EQ(output(), coldest);
    type("(");
    EXPECT_THAT(textOf("problem"), HasSubstr("pattern is not valid"));
    EXPECT_EQ(output(), coldest);
}

TEST_F(Window, UnsavedEditsAreNotLostWithoutAsking) {
    clickRule(Stage::Group);
    click("year");
    withDialog([&] { EXPECT_FALSE(window.close()); },
               [](QWidget& box) {
                   QTest::mouseClick(static_cast<QMessageBox&>(box).button(QMessageBox::Cancel),
                                     Qt::LeftButton);
               });
    EXPECT_TRUE(window.isVisible());
}

} // namespace
} // namespace shufflescope
