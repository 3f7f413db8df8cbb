#include "engine/trace/rules.h"
#include "tests/ui/window_fixture.h"

#include <QAbstractButton>
#include <QAction>
#include <QLabel>
#include <QPainter>

namespace shufflescope {
namespace {

TEST_F(Window, ARecordingShowsTheSameFlowAndTakesNoEdit) {
    auto* flow = &window.flow();
    QRegion ruleBoxes;
    for (const Stage stage : ruleStages)
        ruleBoxes += flow->ruleButton(stage)->geometry().adjusted(-3, -3, 3, 3);
    const auto picture = [&] {
        press(Qt::Key_End);
        settle();
        QImage image(flow->viewport()->size(), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        flow->snapshot()(painter);
        for (const QRect& box : ruleBoxes)
            painter.fillRect(box, Qt::white);
        painter.end();
        return image;
    };
    ASSERT_TRUE(flow->ruleButton(Stage::Sort)->isVisible());
    const QImage ofJob = picture();
    const QString path = folder.filePath("classic.shuffle");
    withFileDialog([this] { find<QAction>("saveRecording")->trigger(); }, path);
    settle();
    drop(path);
    settle();
    ASSERT_TRUE(window.session().isRecording());
    EXPECT_TRUE(picture() == ofJob);

    EXPECT_FALSE(flow->ruleButton(Stage::Sort)->isVisible());
    EXPECT_FALSE(find<QAction>("exportRows")->isEnabled());
    const ShownRunPtr run = window.session().run();
    for (const Qt::Key key : {Qt::Key_4, Qt::Key_S, Qt::Key_R, Qt::Key_J, Qt::Key_H, Qt::Key_T})
        press(key, Qt::ControlModifier);
    window.session().edit("edit", [](Job& job) { job.partition.reducers = 5; });
    settle();
    EXPECT_EQ(window.session().run(), run);
    EXPECT_FALSE(window.isWindowModified());

    withFileDialog([this] { find<QAction>("export-csv")->trigger(); }, folder.filePath("recorded.csv"));
    settle();
    for (QAction* action : window.findChildren<QAction*>())
        if (action->text() == "&Pin This Job as A")
            action->trigger();
    window.session().open(classicJob());
    settle();
    EXPECT_TRUE(std::ranges::any_of(window.findChildren<QLabel*>(), [](const QLabel* label) {
        return label->isVisible() && label->text().startsWith("No difference");
    }));
    EXPECT_TRUE(flow->ruleButton(Stage::Sort)->isVisible());
    withFileDialog([this] { find<QAction>("export-csv")->trigger(); }, folder.filePath("run.csv"));
    settle();
    EXPECT_THAT(read("recorded.csv"), testing::AllOf(testing::HasSubstr("1991"), read("run.csv")));
}

} // namespace
} // namespace shufflescope
