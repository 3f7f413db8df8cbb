#include "tests/ui/window_fixture.h"

#include "engine/trace/rules.h"
#include "ui/charts/bar_chart.h"

#include <QAbstractScrollArea>
#include <QTest>

namespace shufflescope {
namespace {

using testing::HasSubstr;

TEST_F(Window, KeysStepAsSoonAsItOpens) {
    press(Qt::Key_Right);
    EXPECT_THAT(textOf("sentence"), HasSubstr("line 1 and emits the key (1991, 31)"));
    press(Qt::Key_Right, Qt::ShiftModifier);
    press(Qt::Key_Right);
    EXPECT_THAT(textOf("sentence"), HasSubstr("1991 % 2 = 1"));
    press(Qt::Key_End);
    EXPECT_EQ(window.playback().step(), 4U * 12 + 4);
    press(Qt::Key_Left);
    EXPECT_THAT(textOf("sentence"), HasSubstr("writes \"1991 -3\""));
    press(Qt::Key_Home);
    EXPECT_EQ(window.playback().step(), 0U);
    press(Qt::Key_Space);
    EXPECT_TRUE(window.playback().playing());
    press(Qt::Key_Space);
    EXPECT_FALSE(window.playback().playing());
}

TEST_F(Window, AStepLooksTheSameFromEitherSide) {
    const auto picture = [&] { return window.flow().grab().toImage(); };
    std::vector<QImage> sought;
    for (std::size_t step = 0; step <= 52; ++step) {
        window.playback().seek(StepIndex(step));
        sought.push_back(picture());
    }
    for (std::size_t step = 52; step-- > 0;) {
        press(Qt::Key_Left);
        EXPECT_TRUE(picture() == sought[step]) << step;
        EXPECT_FALSE(sought[step] == sought[step + 1]) << step;
    }
}

TEST_F(Window, TheScrubberSeeks) {
    QWidget* scrubber = find("scrubber");
    QTest::mouseClick(scrubber, Qt::LeftButton, {}, scrubber->rect().center());
    settle();
    EXPECT_THAT(textOf("sentence"), HasSubstr("sorts"));
}

TEST_F(Window, ClickingARecordInAnyColumnExplainsIt) {
    press(Qt::Key_End);
    for (const Stage stage : StageRange().in(*window.session().run())) {
        press(Qt::Key_Escape);
        clickRecord(stage, 5);
        for (const char* part : {"Why is (1991, -3) here?", "\"-003\" → -3", "1991 % 2 = 1", "-3 < 18",
                                 "opens a call", "part-r-00001, line 1"})
            EXPECT_THAT(textOf("why"), HasSubstr(part));
    }
    clickRecord(Stage::Group, 0);
    EXPECT_THAT(textOf("why"), HasSubstr("delivered, but not read"));
}

TEST_F(Window, ClickingABarGoesToItsRecords) {
    auto* chart = static_cast<BarChart*>(find("loadChart"));
    ASSERT_TRUE(QTest::qWaitFor([&] { return chart->sliceRect(1, 1).width() > 20; }));
    press(Qt::Key_End);
    QTest::mouseClick(chart->findChild<QAbstractScrollArea*>()->viewport(), Qt::LeftButton, {},
                      chart->sliceRect(1, 1).center().toPoint());
    settle();
    EXPECT_THAT(textOf("why"), HasSubstr("Why is (1993, -7) here?"));
}

TEST_F(Window, AFoundRecordComesIntoViewInEveryColumn) {
    std::string rows = "user,n\n";
    for (int i = 0; i < 50'000; ++i)
        rows += "u" + std::to_string(i % 97) + "," + std::to_string(i * 7919 % 100'003) + "\n";
    drop(write("big.csv", rows + "needle,5\n"));
    window.session().edit({}, [](Job& job) { job.partition.reducers = 500; });
    settle();
    press(Qt::Key_F, Qt::ControlModifier);
    type("NEEDLE");
    ASSERT_TRUE(QTest::qWaitFor([&] { return window.session().selection().current().has_value(); }));
    EXPECT_EQ(window.session().selection().current()->row, 50'000U);
    for (const Stage stage : StageRange().in(*window.session().run()))
        EXPECT_TRUE(window.flow().viewport()->rect().contains(
            window.flow().chipRect(stage, *window.session().selection().current()).center()));
}

} // namespace
} // namespace shufflescope
