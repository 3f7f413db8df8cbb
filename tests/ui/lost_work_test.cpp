#include "tests/ui/window_fixture.h"

#include "engine/job/job_file.h"

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTest>

namespace shufflescope {
namespace {

using testing::HasSubstr;

class LostWork : public Window {
protected:
    /// A job that sorts the numbers in a file.
    static std::string jobOver(const std::string& path) {
        return "version = 1\ninput = { path = '" + path +
               "', format = 'regex', pattern = '(\\d+)', fields = [{ name = 'n', type = 'int' }] }\n"
               "map.key = ['n']\n";
    }

    void openNumbers(const std::string& above = {}) {
        write("n.txt", "2\n1\n3\n");
        drop(write("job.toml", above + jobOver("n.txt")));
        ASSERT_EQ(output(), "1\n2\n3\n");
    }

    void flipTheSort() {
        clickRule(Stage::Sort);
        click("↑ ascending");
        press(Qt::Key_Escape);
    }

    /// Leaves the editor open.
    void typeSortJava(const QString& code) {
        clickRule(Stage::Sort);
        if (!window.session().job().sort.isJava())
            click("Edit as Java");
        find("sort.java")->setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        type(code);
        if (QWidget* completions = QApplication::activePopupWidget())
            completions->hide();
        // Without a window manager, nothing gives the keys back after the completions.
        window.activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    }

    void closeEditor() {
        press(Qt::Key_Escape);
        ASSERT_FALSE(find("popup")->isVisible());
    }

    void separateByCommas() {
        find("separator")->setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        type("comma");
        press(Qt::Key_Return);
    }

    void clearThePattern() {
        clickRule(Stage::Input);
        find("pattern")->setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_Backspace);
    }

    /// A scene over other records, then a task.
    void openTask() {
        drop(write("lesson.toml", R"(version = 1
lesson.title = "Down"
input = { text = "2\n1\n3\n", format = "split", header = false, fields = [{ name = "n", type = "int" }] }
map.key = ["n"]
[[scene]]
text = "Look."
edit.input.text = "8\n7\n"
[[scene]]
text = "Now you."
edit.input.text = "2\n1\n3\n"
task = "Sort downwards."
solution.sort = { by = ["n desc"] }
)"));
        press(Qt::Key_PageDown);
        ASSERT_THAT(textOf("card"), HasSubstr("Sort downwards"));
    }

    void pageUp() {
        press(Qt::Key_PageUp);
        ASSERT_THAT(textOf("card"), HasSubstr("Look."));
    }

    void save(const std::vector<Answer>& answers) {
        withDialogs([this] { press(Qt::Key_S, Qt::ControlModifier); }, answers);
    }
    void exportRows(const std::vector<Answer>& answers) {
        withDialogs([this] { press(Qt::Key_E, Qt::ControlModifier); }, answers);
    }
    void handOut(const std::vector<Answer>& answers, const char* action = "handout-with-data.toml") {
        withDialogs([&] { find<QAction>(action)->trigger(); }, answers);
    }
    void quit(bool closes, const std::vector<Answer>& answers) {
        withDialogs(
            [&] {
                EXPECT_EQ(window.close(), closes);
                window.show();
            },
            answers);
    }
    Answer choosing(const QString& name) { return choosingFile(folder.filePath(name)); }
    void holdRuns() { hold(window.session().runner().work()); }
    void letRunsFinish() {
        release();
        settle();
    }
};

TEST_F(LostWork, JavaTypedIntoATaskSurvivesPagingWithItsHistory) {
    openTask();
    typeSortJava("return b.n - a.n;");
    closeEditor();
    pageUp();
    EXPECT_EQ(output(), "7\n8\n");
    press(Qt::Key_PageDown);
    EXPECT_EQ(window.session().job().sort.java().code, "return b.n - a.n;");
    EXPECT_THAT(textOf("card"), HasSubstr("✓ Solved"));
    click("Start over");
    EXPECT_EQ(output(), "1\n2\n3\n");
    pageUp();
    press(Qt::Key_PageDown);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(output(), "3\n2\n1\n");
}

TEST_F(LostWork, AHalfTypedAnswerComesBackOverItsOwnScenesRecords) {
    openTask();
    typeSortJava("return b.n -");
    closeEditor();
    pageUp();
    press(Qt::Key_PageDown);
    EXPECT_EQ(window.session().job().sort.java().code, "return b.n -");
    EXPECT_TRUE(find("problem")->isVisible());
    EXPECT_EQ(output(), "1\n2\n3\n");
}

TEST_F(LostWork, QuittingAsksAboutATaskEvenAfterTheLessonIsLeft) {
    openTask();
    typeSortJava("return b.n - a.n;");
    closeEditor();
    quit(false, {answering("Cancel", "Down, scene 2")});
    pageUp();
    click("Leave");
    openNumbers();
    quit(true, {answering("Save", "Down, scene 2"), choosing("answer.toml")});
    EXPECT_EQ(readJob(folder.filePath("answer.toml")).sort.java().code, "return b.n - a.n;");
    quit(true, {});
}

TEST_F(LostWork, WorkOnAnotherSceneIsCopiedAsideForACrash) {
    openTask();
    typeSortJava("return b.n - a.n;");
    closeEditor();
    pageUp();
    const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved");
    const QFileInfoList kept = copies.entryInfoList({"*.toml"});
    ASSERT_EQ(kept.size(), 1);
    EXPECT_EQ(readJob(kept[0].filePath()).sort.java().code, "return b.n - a.n;");
}

TEST_F(LostWork, ATrialInASceneAndAShownSolutionAreNotWork) {
    openTask();
    click("Show a solution");
    pageUp();
    flipTheSort();
    press(Qt::Key_PageDown);
    pageUp();
    EXPECT_EQ(output(), "7\n8\n");
    quit(true, {});
}

TEST_F(LostWork, SaveAsksBeforeOverwritingEditsMadeOutside) {
    openNumbers();
    flipTheSort();
    const std::string outside = "title = 'Theirs'\n" + jobOver("n.txt");
    write("job.toml", outside);
    save({answering("Cancel", "changed outside")});
    EXPECT_EQ(read("job.toml"), outside);
    EXPECT_TRUE(window.isWindowModified());
    save({answering("Overwrite")});
    EXPECT_THAT(read("job.toml"), HasSubstr("n desc"));
    press(Qt::Key_Z, Qt::ControlModifier);
    save({});
    EXPECT_THAT(read("job.toml"), testing::Not(HasSubstr("n desc")));
}

TEST_F(LostWork, SaveOffersAnotherFileRatherThanDropComments) {
    openNumbers("title = 'No. #1' # for Monday\n");
    flipTheSort();
    save({answering("Save As…", "has comments"), choosing("mine.toml")});
    EXPECT_THAT(read("job.toml"), HasSubstr("# for Monday"));
    EXPECT_THAT(read("mine.toml"), HasSubstr("n desc"));
    press(Qt::Key_Z, Qt::ControlModifier);
    save({}); // The # in the title is no comment.
    EXPECT_FALSE(window.isWindowModified());
}

TEST_F(LostWork, SaveNeverWritesAJobThatWillNotOpen) {
    openNumbers();
    clearThePattern();
    save({});
    EXPECT_THAT(textOf("problem"),
                HasSubstr("would not open again. input.pattern: The regex format needs a pattern."));
    EXPECT_EQ(read("job.toml"), jobOver("n.txt"));
    quit(false, {answering("Save")});
}

TEST_F(LostWork, AJobIsNotSavedUnderANameThatOpensAsData) {
    save({choosing("job.txt")});
    EXPECT_THAT(textOf("problem"), HasSubstr("ends in .toml"));
    EXPECT_FALSE(QFile::exists(folder.filePath("job.txt")));
}

TEST_F(LostWork, AnAnswerIsNotSavedOverItsLesson) {
    openTask();
    const std::string lesson = read("lesson.toml");
    const Answer replace = answering("Yes");
    save({[&](QWidget& dialog) {
        // The file dialog asks whether to replace the file, while it is being answered itself.
        QTimer::singleShot(0, [&] { replace(*QApplication::activeModalWidget()); });
        choosing("lesson.toml")(dialog);
    }});
    EXPECT_THAT(textOf("problem"), HasSubstr("is a lesson"));
    EXPECT_EQ(read("lesson.toml"), lesson);
}

TEST_F(LostWork, SaveTakesANumberThatIsStillBeingTyped) {
    openNumbers();
    clickRule(Stage::Input);
    find("popup")->findChild<QSpinBox*>()->setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    type("1");
    save({});
    EXPECT_EQ(readJob(folder.filePath("job.toml")).input.skip, 1U);
}

TEST_F(LostWork, NoCheckPassesForAJobThatDoesNotRun) {
    ASSERT_THAT(textOf("findings"), HasSubstr("✓"));
    typeSortJava("return a.year -");
    EXPECT_THAT(textOf("findings"), testing::Not(HasSubstr("✓")));
    EXPECT_THAT(textOf("findings"), HasSubstr("Not checked"));
}

TEST_F(LostWork, ExportAfterCancelWritesWhatIsShown) {
    openNumbers();
    holdRuns();
    flipTheSort();
    press(Qt::Key_Escape);
    letRunsFinish();
    EXPECT_THAT(textOf("problem"), HasSubstr("Cancelled"));
    exportRows({choosing("out.txt")});
    EXPECT_EQ(read("out.txt"), "1\n2\n3\n");
    EXPECT_THAT(textOf("strip"), HasSubstr("as shown"));
}

TEST_F(LostWork, ExportWaitsForTheRunUnderWay) {
    openNumbers();
    holdRuns();
    flipTheSort();
    exportRows({answering("Cancel")});
    exportRows({[this](QWidget&) { release(); }, choosing("out.txt")});
    EXPECT_EQ(read("out.txt"), "3\n2\n1\n");
}

TEST_F(LostWork, AFailedOpenThatStoppedARunLeavesNoStaleRowsUnmarked) {
    openNumbers();
    holdRuns();
    flipTheSort();
    window.session().open(QStringList{write("broken.toml", "[")});
    letRunsFinish();
    click("Close");
    click("Run it again");
    EXPECT_EQ(output(), "3\n2\n1\n");
}

TEST_F(LostWork, EscapeEndingAnExportSaysSo) {
    openNumbers();
    hold(window.writer());
    exportRows({choosing("out.txt")});
    press(Qt::Key_Escape);
    letRunsFinish();
    EXPECT_THAT(textOf("problem"), HasSubstr("The export was cancelled"));
    EXPECT_FALSE(QFile::exists(folder.filePath("out.txt")));
}

TEST_F(LostWork, TheNameOfAnExportChoosesItsFormat) {
    withFileDialog([&] { find<QAction>("export-csv")->trigger(); }, folder.filePath("out.tsv"));
    EXPECT_THAT(read("out.tsv"), HasSubstr("1990\t-12\n"));
}

TEST_F(LostWork, AReloadOutlastsATypoAndStaleRowsAreNotExported) {
    openNumbers();
    typeSortJava("return a.n - b.n");
    write("n.txt", "5\n4\n");
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return textOf("problem").find("has changed") != std::string::npos; }, 20'000));
    press(Qt::Key_R, Qt::ControlModifier);
    EXPECT_THAT(textOf("problem"), HasSubstr("reloaded once this is mended"));
    exportRows({answering("OK", "before you reloaded")});
    find("sort.java")->setFocus();
    type(";");
    EXPECT_EQ(output(), "4\n5\n");
    exportRows({choosing("out.txt")});
    EXPECT_EQ(read("out.txt"), "4\n5\n");
}

TEST_F(LostWork, AReloadOutlastsAQuickEdit) {
    openNumbers();
    write("n.txt", "4\n5\n");
    holdRuns();
    press(Qt::Key_R, Qt::ControlModifier);
    flipTheSort();
    letRunsFinish();
    EXPECT_EQ(output(), "5\n4\n");
}

TEST_F(LostWork, ReloadingAVanishedInputCanBeTakenBack) {
    openNumbers();
    QFile::remove(folder.filePath("n.txt"));
    press(Qt::Key_R, Qt::ControlModifier);
    click("Do not reload");
    exportRows({choosing("out.txt")});
    EXPECT_EQ(read("out.txt"), "1\n2\n3\n");
}

TEST_F(LostWork, EditAsJavaConvertsThePresentJob) {
    openNumbers();
    clickRule(Stage::Reduce);
    click("Edit as Java");
    type("oops ");
    clickRule(Stage::Sort);
    click("↑ ascending");
    click("Edit as Java");
    EXPECT_EQ(window.session().job().sort.java().code, "return Integer.compare(b.n, a.n);\n");
}

TEST_F(LostWork, EditAsJavaRefusesWhileTheRecordsAreUnknown) {
    openNumbers();
    clearThePattern();
    clickRule(Stage::Sort);
    click("Edit as Java");
    EXPECT_THAT(textOf("popup"), HasSubstr("needs a pattern"));
    EXPECT_EQ(window.session().job().sort.java().code, "");
}

TEST_F(LostWork, KeepingSomeGroupsDoesNotUndoABrokenEdit) {
    typeSortJava("return a.year -");
    closeEditor();
    clickRecord(Stage::Map, 0);
    press(Qt::Key_G, Qt::ControlModifier);
    EXPECT_EQ(window.session().job().sort.java().code, "return a.year -");
}

TEST_F(LostWork, ASecondQuickEditOfTheInputKeepsTheFirst) {
    drop(write("two.txt", "k;n,t\na;1,x\nb;2,y\n"));
    clickRule(Stage::Input);
    const Job guessed = window.session().job();
    ASSERT_EQ(guessed.input.separator.value_or(";"), ";");
    holdRuns();
    separateByCommas();
    click("The first row names the columns");
    click("Skip bad lines instead of stopping");
    letRunsFinish();
    const Job& job = window.session().job();
    EXPECT_EQ(job.input.separator, ",");
    EXPECT_EQ(job.input.header, false);
    EXPECT_EQ(job.badRecords, BadRecords::Skip);
    EXPECT_THAT(output(), HasSubstr("k;n"));
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(window.session().failure());
    EXPECT_THAT(output(), HasSubstr("a;1"));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(window.session().job() == guessed);
}

TEST_F(LostWork, SaveFinishesAnEditWhoseRunWasCancelled) {
    drop(write("two.txt", "k;n,t\na;1,x\nb;2,y\n"));
    clickRule(Stage::Input);
    holdRuns();
    separateByCommas();
    press(Qt::Key_Escape);
    press(Qt::Key_Escape);
    letRunsFinish();
    ASSERT_THAT(textOf("problem"), HasSubstr("Cancelled"));
    save({choosing("job.toml")});
    drop(folder.filePath("job.toml"));
    EXPECT_THAT(output(), HasSubstr("a;1"));
}

TEST_F(LostWork, DataBesideTheJobGoesInsideItAndIsNamed) {
    openNumbers();
    handOut({choosing("out.toml")});
    EXPECT_THAT(read("out.toml"), HasSubstr("2\n1\n3\n"));
    EXPECT_THAT(textOf("strip"),
                HasSubstr(QFileInfo(folder.filePath("n.txt")).canonicalFilePath().toStdString()));
}

TEST_F(LostWork, DataFromElsewhereGoesInsideAJobOnlyIfTheUserAgrees) {
    QDir(folder.path()).mkpath("student/.private");
    const QString marks = QFileInfo(write("marks.txt", "97\n")).canonicalFilePath();
    const QString hidden = QFileInfo(write("student/.private/marks.txt", "97\n")).canonicalFilePath();
    ASSERT_TRUE(QFile::link(marks, folder.filePath("student/data.txt")));
    for (const auto& [named, real] :
         {std::pair("../marks.txt", marks), {".private/marks.txt", hidden}, {"data.txt", marks}}) {
        drop(write("student/job.toml", jobOver(named)));
        handOut({answering("Cancel", real)});
    }
    handOut({answering("Put It Inside", marks), choosing("out.toml")});
    EXPECT_THAT(read("out.toml"), HasSubstr("97\n"));

    drop(write("student/lesson.toml", jobOver("data.txt") + "lesson.title = 'T'\n[[scene]]\ntext = 'Look.'\n"));
    handOut({answering("Cancel", marks)}, "handout-lesson.toml");
    handOut({answering("Cancel", marks)});
}

} // namespace
} // namespace shufflescope
