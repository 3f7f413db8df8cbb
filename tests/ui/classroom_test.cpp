#include "tests/ui/window_fixture.h"

#include "ui/style/preferences.h"

#include <QAction>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>

namespace shufflescope {
namespace {

using testing::HasSubstr;

class InClass : public Window {
protected:
    void TearDown() override {
        QSettings().clear();
        preferences::apply();
    }

    void choose(const char* look) {
        find<QAction>(look)->trigger();
        settle();
    }

    QList<QPushButton*> choices() {
        QList<QPushButton*> buttons = window.findChildren<QPushButton*>("choice");
        buttons.removeIf([](const QPushButton* button) { return !button->isVisible(); });
        return buttons;
    }

    void expectEverythingFits() {
        const auto& run = *window.session().run();
        for (std::size_t record = 0; record < run.trace().records->size; ++record) {
            const Selection selection = run.selectionOf(RecordId(record));
            for (const Stage stage : {Stage::Map, Stage::Sort})
                if (window.flow().ruleButton(stage)->isVisible() && run.positionIn(stage, selection)) {
                    EXPECT_FALSE(window.flow().chipRect(stage, selection).isEmpty()) << "record " << record;
                }
        }
        EXPECT_EQ(find("card")->findChild<QScrollArea*>()->verticalScrollBar()->maximum(), 0) << textOf("card");
    }

    void playScene(const LessonScene& scene) {
        expectEverythingFits();
        if (scene.question) {
            click(choices().value(scene.question->answer));
            EXPECT_THAT(textOf("card"), HasSubstr("✓ Right"));
        } else if (scene.task) {
            click("Hint");
            expectEverythingFits();
            click("Show a solution");
            EXPECT_THAT(textOf("card"), HasSubstr("✓ Solved"));
        }
        expectEverythingFits();
        press(Qt::Key_PageDown);
    }
};

TEST_F(InClass, EveryLessonPlaysFromTheGalleryAndFitsTheScreen) {
    press(Qt::Key_L, Qt::ControlModifier);
    int number = 0;
    for (const Lesson& lesson : shippedLessons()) {
        click(QString("%1   %2").arg(++number).arg(lesson.title));
        for (const LessonScene& scene : lesson.scenes) {
            SCOPED_TRACE(lesson.id + ", scene " + std::to_string(&scene - lesson.scenes.data() + 1));
            playScene(scene);
        }
        ASSERT_EQ(window.classroom().page(), Classroom::Page::Gallery);
    }
}

TEST_F(InClass, PredictAsksTellsAndScores) {
    press(Qt::Key_F6);
    EXPECT_THAT(textOf("card"), HasSubstr("Which reducer gets (1991, 31)?"));
    press(Qt::Key_2);
    EXPECT_THAT(textOf("card"), HasSubstr("1991 % 2 = 1"));
    press(Qt::Key_PageDown);
    click("reducer 1");
    EXPECT_THAT(textOf("card"), HasSubstr("Not quite"));
    EXPECT_THAT(textOf("card"), HasSubstr("score 1 of 2"));
    click("Next stage");
    EXPECT_THAT(textOf("card"), HasSubstr("Which key sorts first for reducer 0?"));
}

TEST_F(InClass, PresentingWorksFromAClicker) {
    press(Qt::Key_F5);
    EXPECT_TRUE(window.isFullScreen());
    EXPECT_FALSE(find("why")->isVisible());
    press(Qt::Key_PageDown);
    press(Qt::Key_PageDown);
    press(Qt::Key_PageUp);
    EXPECT_EQ(window.playback().step(), 1U);
    press(Qt::Key_8, Qt::AltModifier);
    EXPECT_FALSE(window.flow().ruleButton(Stage::Map)->isVisible());
    EXPECT_GT(window.flow().zoom(), 1);
    press(Qt::Key_Escape);
    EXPECT_FALSE(window.isFullScreen());
    EXPECT_TRUE(find("why")->isVisible());
}

TEST_F(InClass, TypedRecordsFlowAtOnce) {
    press(Qt::Key_T, Qt::ControlModifier);
    type("1994-01-01 -040");
    EXPECT_THAT(output(), HasSubstr("1992 2\n1994 -40\n"));
}

TEST_F(InClass, TheThemeAndTheLanguageChangeWithoutLosingEdits) {
    clickRule(Stage::Group);
    click("year");
    choose("look-dark");
    EXPECT_LT(window.grab().toImage().pixelColor(5, 300).lightness(), 60);
    choose("look-zh_TW");
    EXPECT_TRUE(QString::fromStdString(textOf("sentence")).contains(QRegularExpression("\\p{Han}")));
    EXPECT_EQ(trace().groups->count(), 12U);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(trace().groups->count(), 4U);
}

TEST_F(InClass, ReducedMotionJumps) {
    find<QAction>("reduceMotion")->trigger();
    window.playback().stepForward();
    EXPECT_EQ(window.playback().phase(), 1);
}

TEST_F(InClass, HandoutsHaveAPageForEachStepStageOrSheet) {
    for (const auto& [ending, pages] :
         {std::pair(QString("-steps.pdf"), 52), {"-stages.pdf", 6}, {"-worksheet.pdf", 2}}) {
        withFileDialog([this, name = "handout" + ending] { find<QAction>(name)->trigger(); },
                       folder.filePath("out" + ending));
        EXPECT_THAT(read("out" + ending), HasSubstr("/Count " + std::to_string(pages) + "\n"));
    }
}

} // namespace
} // namespace shufflescope
