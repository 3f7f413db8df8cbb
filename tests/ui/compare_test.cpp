#include "tests/ui/window_fixture.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QTest>

namespace shufflescope {
namespace {

class Comparing : public Window {
protected:
    std::vector<std::string> kinds() {
        std::vector<std::string> texts;
        const auto* list = find<QListWidget>("differenceKinds");
        texts.reserve(static_cast<std::size_t>(list->count()));
        for (int row = 0; row < list->count(); ++row)
            texts.push_back(list->item(row)->text().toStdString());
        return texts;
    }

    void clickEntry(const QString& name, int row) {
        auto* list = find<QListWidget>(name);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(row)).center());
        settle();
    }

    FlowView& flowOfA() { return *find<FlowView>("flowOfA"); }

    /// In the classic job, record n is from row n.
    void clickInA(std::size_t record, Qt::KeyboardModifiers modifiers = {}) {
        const QRect chip = flowOfA().chipRect(Stage::Sort, {RowId(record), RecordId(record)});
        ASSERT_FALSE(chip.isEmpty());
        QTest::mouseClick(flowOfA().viewport(), Qt::LeftButton, modifiers, chip.center());
        settle();
    }

    QImage pictureOfA() { return flowOfA().grab().toImage(); }
};

TEST_F(Comparing, OneActionShowsWhatTheGroupingComparatorDoes) {
    chooseFromMenu("Compare Without the Grouping Comparator");
    EXPECT_THAT(kinds(), testing::ElementsAre("4 calls of A split in B", "8 records open a call only in B",
                                              "8 lines are only in B"));
    EXPECT_EQ(textOf("noteOfB"), "Your job, changed in: Group");
    for (FlowView* flow : {&flowOfA(), &window.flow()}) {
        EXPECT_TRUE(flow->chipRect(Stage::Map, {RowId(0), RecordId(0)}).isEmpty());
        for (std::size_t record = 0; record < 12; ++record)
            EXPECT_TRUE(flow->viewport()->rect().contains(
                flow->chipRect(Stage::Reduce, {RowId(record), RecordId(record)})));
    }
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(textOf("verdict"), testing::StartsWith("No difference"));
    EXPECT_THAT(kinds(), testing::IsEmpty());
}

TEST_F(Comparing, TheSelectionIsOneAcrossBothSidesAndTheList) {
    chooseFromMenu("Compare Without the Grouping Comparator");
    const QImage unselected = pictureOfA();
    clickInA(7);
    EXPECT_EQ(window.session().selection().current()->record, RecordId(7));
    const QImage selected = pictureOfA();
    EXPECT_NE(selected, unselected);
    press(Qt::Key_Escape);
    EXPECT_EQ(pictureOfA(), unselected);
    clickRecord(Stage::Group, 7);
    EXPECT_EQ(pictureOfA(), selected);

    clickEntry("differenceKinds", 2);
    clickEntry("differences", 1); // 1990 34
    EXPECT_EQ(window.session().selection().current()->record, RecordId(3));
    clickInA(5, Qt::ControlModifier);
    clickRecord(Stage::Sort, 0, Qt::ShiftModifier);
    EXPECT_THAT(window.session().selection().marked(),
                testing::ElementsAre(RecordId(3), RecordId(5), RecordId(0)));
}

TEST_F(Comparing, OnlyBIsEditedAndItCanGoBackToA) {
    const std::string before = output();
    chooseFromMenu("Pin This Job as A");
    EXPECT_FALSE(flowOfA().ruleButton(Stage::Sort)->isVisible());
    clickRule(Stage::Sort);
    EXPECT_TRUE(find("popup")->isVisible());
    press(Qt::Key_Escape);
    press(Qt::Key_2, Qt::ControlModifier);
    EXPECT_TRUE(find("popup")->isVisible());
    press(Qt::Key_Escape);

    window.session().edit("Hottest", [](Job& job) { job.sort.editForm().by[1].descending = true; });
    settle();
    EXPECT_THAT(kinds(), testing::IsSupersetOf({"4 lines are only in A", "4 lines are only in B"}));
    chooseFromMenu("Go back to A");
    EXPECT_EQ(output(), before);
    EXPECT_THAT(kinds(), testing::IsEmpty());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(output(), "1990 34\n1992 36\n1991 31\n1993 28\n");
}

TEST_F(Comparing, ARecordThatOnlyAHasCanBeSelected) {
    chooseFromMenu("Pin This Job as A");
    window.session().edit("Skip", [](Job& job) { job.input.skip = 1; });
    settle();
    const QImage unselected = pictureOfA();
    clickInA(0);
    EXPECT_FALSE(window.session().selection().current());
    EXPECT_NE(pictureOfA(), unselected);
    clickInA(5);
    EXPECT_EQ(window.session().selection().current()->record, RecordId(4));
}

TEST_F(Comparing, EndsOnRequestOrWhenAnotherJobIsOpened) {
    chooseFromMenu("Pin This Job as A");
    EXPECT_TRUE(flowOfA().isVisible());
    chooseFromMenu("Stop Comparing");
    EXPECT_FALSE(flowOfA().isVisible());
    clickRecord(Stage::Map, 0);
    chooseFromMenu("Pin This Job as A");
    drop(write("data.csv", "city,temp\nOslo,10\nBern,7\n"));
    EXPECT_FALSE(flowOfA().isVisible());
    EXPECT_TRUE(window.flow().ruleButton(Stage::Input)->isVisible());
}

} // namespace
} // namespace shufflescope
