#include "tests/ui/window_fixture.h"

#include <QAction>
#include <QApplication>
#include <QPlainTextEdit>
#include <QTest>
#include <QTextBlock>

namespace shufflescope {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class CodeBesideTheFlow : public Window {
protected:
    /// The records are (a, 1), (b, 5), (a, 2) and (c, 7), unless `rules` has another mapper.
    void openJob(const std::string& rules) {
        drop(write("job.toml", R"(version = 1
            input.text = "a,1\nb,5\na,2\nc,7\n"
            input.format = "csv"
            input.header = false
            input.fields = [{ name = "word", type = "text" }, { name = "n", type = "int" }]
            map.key = ["word"]
            map.value = ["n"]
            )" + rules));
        ASSERT_FALSE(window.session().failure()) << textOf("problem");
    }

    void walkTo(Stage stage, std::size_t index) {
        press(Qt::Key_Home);
        for (std::size_t left = window.session().run()->timeline().indexOf({stage, index}); left > 0; --left)
            press(Qt::Key_Right);
    }

    QPlainTextEdit& listing() { return *find<QPlainTextEdit>("listing"); }
    std::string litLine() {
        const auto lit = listing().extraSelections();
        return lit.empty() ? "" : lit.front().cursor.block().text().trimmed().toStdString();
    }
    QRect inWindow(const QWidget* widget) { return {widget->mapTo(&window, QPoint()), widget->size()}; }

    static constexpr const char* runningTotal = R"(
        reduce.state = "int total = 0;"
        reduce.java = """
int sum;
sum = 0;
for (Value v : values) {
  sum += v.n;
}
total += sum;
write(key.word, total);"""
        reduce.cleanup = "write(total);"
        )";
};

TEST_F(CodeBesideTheFlow, AReducerShowsItsLineAndItsStateValueByValue) {
    openJob(runningTotal);
    walkTo(Stage::Reduce, 0);
    EXPECT_EQ(litLine(), "sum += v.n;");
    EXPECT_EQ(textOf("variables"), "total = 0\nstate\nkey = \"a\"\nvalues = [1, 2]\nsum = 1\nv = 1");
    for (int i = 0; i < 3; ++i)
        click("Previous statement");
    EXPECT_EQ(litLine(), "int sum;");
    EXPECT_THAT(textOf("variables"), Not(HasSubstr("sum")));

    press(Qt::Key_Right);
    EXPECT_EQ(litLine(), "write(key.word, total);");
    EXPECT_THAT(textOf("variables"), AllOf(HasSubstr("total = 3\nstate, was 0"), HasSubstr("sum = 3")));
    press(Qt::Key_Right);
    EXPECT_THAT(textOf("variables"), AllOf(HasSubstr("total = 8\nstate, was 3"), HasSubstr("key = \"b\"")));
    press(Qt::Key_Right);
    EXPECT_EQ(litLine(), "write(total);");
    EXPECT_THAT(textOf("code"), AllOf(HasSubstr("cleanup()"), HasSubstr("total = 15")));
    click("Previous statement");
    EXPECT_EQ(litLine(), "write(key.word, total);");
}

TEST_F(CodeBesideTheFlow, EachReducerHasStateOfItsOwn) {
    openJob(runningTotal + std::string(R"(partition.reducers = 2
        partition.java = 'return key.word.equals("a") ? 0 : numPartitions - 1;')"));
    walkTo(Stage::Partition, 1);
    EXPECT_EQ(textOf("variables"), "returns 1\nkey = \"b\"\nvalue = 5\nnumPartitions = 2");
    walkTo(Stage::Reduce, 2);
    EXPECT_THAT(textOf("variables"), HasSubstr("total = 5\nstate, was 0"));
}

TEST_F(CodeBesideTheFlow, TheFilterAndTheMapperShowTheLinesFields) {
    openJob(R"(map.where = "n != 5"
        map.fields = [{ name = "word", type = "text" }, { name = "n", type = "int" }]
        map.java = "int twice = n * 2;\nemit(word, twice);")");
    walkTo(Stage::Map, 1);
    EXPECT_EQ(litLine(), "n != 5");
    EXPECT_EQ(textOf("variables"), "drops the line\nn = 5");
    press(Qt::Key_Right);
    EXPECT_EQ(litLine(), "emit(word, twice);");
    EXPECT_EQ(textOf("variables"), "word = \"a\"\nn = 2\ntwice = 4");
}

TEST_F(CodeBesideTheFlow, AComparatorShowsTheBranchItTookScrolledIntoView) {
    openJob("sort.java = '''if (a.word.equals(b.word))\n  return 0;" + std::string(30, '\n') +
            "return a.word.compareTo(b.word);'''");
    for (const Stage stage : {Stage::Sort, Stage::Group}) {
        walkTo(stage, 1);
        EXPECT_EQ(litLine(), "return 0;");
        press(Qt::Key_Right);
        EXPECT_EQ(litLine(), "return a.word.compareTo(b.word);");
        EXPECT_EQ(textOf("variables"), "returns -1\na = \"a\"\nb = \"b\"");
        EXPECT_TRUE(listing().viewport()->rect().contains(
            listing().cursorRect(listing().extraSelections().front().cursor)));
    }
}

TEST_F(CodeBesideTheFlow, ACombinerShowsTheCallThatWroteTheRecord) {
    openJob(R"(combine.java = "int sum = 0;\nfor (Value v : values) sum += v.n;\nwrite(key.word, sum);")");
    walkTo(Stage::Combine, 0);
    EXPECT_EQ(litLine(), "write(key.word, sum);");
    EXPECT_EQ(textOf("variables"), "key = \"a\"\nvalues = [1, 2]\nsum = 3");
}

TEST_F(CodeBesideTheFlow, ALongStepKeepsItsLastStatements) {
    openJob(R"(reduce.java = "int i = 0;\nwhile (i < 500) i++;\nwrite(i);")");
    walkTo(Stage::Reduce, 0);
    // The call's start, the declaration, 501 tests, 500 increments and the write.
    EXPECT_THAT(textOf("code"), AllOf(HasSubstr("1,004 of 1,004"), HasSubstr("i = 500")));
}

TEST_F(CodeBesideTheFlow, WhyIsAClickAwayAndComesBackWhereTheRuleIsAForm) {
    openJob(runningTotal);
    walkTo(Stage::Reduce, 0);
    clickRecord(Stage::Map, 1);
    EXPECT_TRUE(find("code")->isVisible());
    EXPECT_THAT(textOf("why"), HasSubstr("here?"));
    press(Qt::Key_Left);
    EXPECT_FALSE(find("code")->isVisible());
    EXPECT_TRUE(find("why")->isVisible());
    EXPECT_TRUE(find("findings")->isVisible());
}

TEST_F(CodeBesideTheFlow, ARecordingHasNoCode) {
    openJob(runningTotal);
    press(Qt::Key_End);
    EXPECT_TRUE(find("code")->isVisible());
    const QString path = folder.filePath("job.shuffle");
    withFileDialog([this] { find<QAction>("saveRecording")->trigger(); }, path);
    drop(path);
    press(Qt::Key_End);
    ASSERT_TRUE(window.session().isRecording());
    EXPECT_FALSE(find("code")->isVisible());
}

TEST_F(CodeBesideTheFlow, TheJavaEditorCoversNoColumnAndKeepsItsErrorInSight) {
    const QSize flowBefore = window.flow().size();
    for (const Stage stage : {Stage::Map, Stage::Partition, Stage::Sort, Stage::Group, Stage::Reduce}) {
        SCOPED_TRACE(stageName(stage).toStdString());
        clickRule(stage);
        click("Edit as Java");
        type("#");
        QTest::qWait(0);
        const QRect editor = inWindow(find("popup"));
        EXPECT_GT(editor.top(), inWindow(&window.flow()).bottom());
        EXPECT_TRUE(window.rect().contains(editor));
        EXPECT_FALSE(editor.intersects(inWindow(find("findings"))));
        const QWidget* boxAndError = QApplication::focusWidget()->parentWidget();
        EXPECT_THAT(textOf("popup"), HasSubstr("Line 1"));
        EXPECT_TRUE(editor.contains(inWindow(boxAndError)));
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Escape);
        EXPECT_FALSE(find("popup")->isVisible());
        press(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_EQ(window.flow().size(), flowBefore);
    }
}

} // namespace
} // namespace shufflescope
