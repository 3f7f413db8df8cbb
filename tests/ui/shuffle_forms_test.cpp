#include "engine/job/job_file.h"
#include "tests/ui/window_fixture.h"

#include <QComboBox>
#include <QTabWidget>
#include <QTest>

namespace shufflescope {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class ShuffleForms : public Window {
protected:
    /// Four lines of about equal length, with `tables` as the job's rules.
    void openPoem(const std::string& tables) {
        window.session().open(parseJob("version = 1\n[input]\nformat = 'lines'\ntext = \"rain sea rain\\n"
                                       "wind rain hill\\nsea wind sea\\nhill sea wind\\n\"\n" +
                                           tables,
                                       "poem.toml"));
        settle();
    }

    void openWordCount(const std::string& rest = {}) {
        openPoem("[map]\nwords = 'line'\nkey = ['word']\nvalue = ['n']\ntasks = 2\n"
                 "[reduce]\neach = 'group'\ncolumns = ['word', 'sum(n)']\n" +
                 rest);
    }

    void typeNumber(const QString& box, const QString& number) {
        find(box)->setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        type(number);
    }

    const shufflescope::Run& shown() { return *window.session().run(); }

    static constexpr const char* wordCounts = "hill\t2\nrain\t3\nsea\t4\nwind\t3\n";
};

TEST_F(ShuffleForms, TheMapRuleSplitsWordsAndGoesBack) {
    openPoem("[map]\nkey = ['line']\n");
    clickRule(Stage::Map);
    choose("emits", 1);
    EXPECT_THAT(output(), testing::StartsWith("hill\t1\nhill\t1\nrain\t1\n"));
    choose("emits", 0);
    EXPECT_EQ(output(), "hill sea wind\nrain sea rain\nsea wind sea\nwind rain hill\n");
}

TEST_F(ShuffleForms, MapTasksAndSpillsLeaveTheOutputAlone) {
    const std::string before = output();
    clickRule(Stage::Map);
    typeNumber("tasks", "3");
    EXPECT_EQ(shown().stage(Stage::Map).lanes(), 3U);
    typeNumber("spill", "2");
    EXPECT_TRUE(shown().has(Stage::SpillMerge));
    EXPECT_EQ(output(), before);
}

TEST_F(ShuffleForms, NoReducersAndBack) {
    const std::string before = output();
    clickRule(Stage::Partition);
    typeNumber("reducers", "0");
    EXPECT_EQ(shown().reducers(), 0U);
    EXPECT_FALSE(shown().has(Stage::Reduce));
    press(Qt::Key_Up);
    press(Qt::Key_Up);
    EXPECT_EQ(output(), before);
}

TEST_F(ShuffleForms, TheSortRuleAddsACombiner) {
    openWordCount();
    clickRule(Stage::Sort);
    click("Add a combiner…");
    ASSERT_TRUE(find("aggregate0") && find("aggregate0")->isVisible());
    EXPECT_EQ(find<QComboBox>("aggregate0")->currentText(), "sum(n)");
    EXPECT_EQ(shown().stage(Stage::Copy).size(), 7U);
    EXPECT_EQ(output(), wordCounts);
    choose("aggregate0", find<QComboBox>("aggregate0")->findText("max(n)"));
    EXPECT_EQ(output(), "hill\t2\nrain\t1\nsea\t2\nwind\t2\n"); // The number of tasks that have each word.
    click("Use a combiner");
    EXPECT_FALSE(shown().has(Stage::Combine));
}

TEST_F(ShuffleForms, ACombinerIsAddedByItsKeyFromSixColumns) {
    press(Qt::Key_7, Qt::ControlModifier);
    click("Use a combiner");
    EXPECT_TRUE(shown().has(Stage::Combine));
    EXPECT_FALSE(window.session().failure());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(shown().stages().size(), 6U);
}

TEST_F(ShuffleForms, TheCombinerBecomesJavaAndAFormAgain) {
    openWordCount("[combine]\ncolumns = ['sum(n)']\n");
    clickRule(Stage::Combine);
    click("Edit as Java");
    EXPECT_TRUE(window.session().job().combine.isJava());
    EXPECT_EQ(shown().stage(Stage::Copy).size(), 7U);
    EXPECT_EQ(output(), wordCounts);
    click("Use a form");
    EXPECT_TRUE(window.session().job().combine.isSet() && !window.session().job().combine.isJava());
}

TEST_F(ShuffleForms, TheOrderOfFetchingMovesTheTies) {
    // Each split of five bytes holds the start of one line.
    window.session().open(parseJob("version = 1\n[input]\nformat = 'csv'\nheader = false\n"
                                   "text = \"k,aaa\\nk,bb\\nk,c\\n\"\nfields = [{name = 'k'}, {name = 'v'}]\n"
                                   "[map]\nkey = ['k']\nvalue = ['v']\ntasks = 3\n[reduce]\ncolumns = ['v']\n",
                                   "ties.toml"));
    settle();
    press(Qt::Key_8, Qt::ControlModifier);
    click("Reverse");
    EXPECT_EQ(output(), "c\nbb\naaa\n");
    click("▼ Later");
    EXPECT_EQ(output(), "bb\nc\naaa\n");
    click("▲ Earlier");
    EXPECT_EQ(output(), "c\nbb\naaa\n");
    click("Reset");
    EXPECT_EQ(output(), "aaa\nbb\nc\n");
}

TEST_F(ShuffleForms, TheChartAndTheComparisonSayWhatTheCombinerSaves) {
    EXPECT_FALSE(find("copyChart")->isVisible());
    openWordCount("[combine]\ncolumns = ['sum(n)']\n");
    EXPECT_THAT(textOf("copyChart"), HasSubstr("Records copied\n12\n7\n"));
    chooseFromMenu("Compare Without the Combiner");
    EXPECT_FALSE(window.session().job().combine.isSet());
    EXPECT_EQ(output(), wordCounts);
    EXPECT_THAT(textOf("comparedCopies"), ContainsRegex("Records copied\n12\n7\nBytes copied\n[1-9]"));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(window.session().job().combine.isSet());
    EXPECT_FALSE(find("comparedCopies")->isVisible());
}

} // namespace
} // namespace shufflescope
