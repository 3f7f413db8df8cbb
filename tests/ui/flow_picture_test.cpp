#include "tests/ui/window_fixture.h"

#include "ui/session/open_job.h"

#include <QDir>

namespace shufflescope {
namespace {

/// Holds the painted flow against the pictures in tests/ui/pictures. After a change that is meant, run with
/// RETAKE_PICTURES=1, and look at the new ones before committing them.
class FlowPicture : public Window {
protected:
    void open(const std::string& stages, const std::string& rows) {
        write("in.csv", rows);
        drop(write("job.toml", R"(version = 1
input = { path = "in.csv", format = "csv", header = false, bad_records = "skip", fields = [
  { name = "tree" }, { name = "height", type = "int" }] }
)" + stages));
        press(Qt::Key_End);
    }

    void stepOn(int stages, int steps) {
        press(Qt::Key_Home);
        for (int stage = 0; stage < stages; ++stage)
            press(Qt::Key_Right, Qt::ShiftModifier);
        // Going back ends the movement of the last step forward.
        for (int step = 0; step <= steps; ++step)
            press(Qt::Key_Right);
        press(Qt::Key_Left);
    }

    void expectPicture(const QString& name) {
        const QImage painted = window.flow().viewport()->grab().toImage().convertToFormat(QImage::Format_RGB32);
        const QString path = QDir(PICTURE_FOLDER).filePath(name + ".png");
        if (qEnvironmentVariableIsSet("RETAKE_PICTURES"))
            painted.save(path);
        const QImage reference = QImage(path).convertToFormat(QImage::Format_RGB32);
        ASSERT_EQ(painted.size(), reference.size()) << name.toStdString();
        // Another version of FreeType shades the edges of letters a little differently.
        constexpr int shading = 80;
        int differing = 0;
        for (int y = 0; y < painted.height(); ++y)
            for (int x = 0; x < painted.width(); ++x)
                differing += std::abs(qGray(painted.pixel(x, y)) - qGray(reference.pixel(x, y))) > shading;
        if (differing > 0)
            painted.save(name + "-painted.png");
        EXPECT_LE(differing, 4) << "see " << QDir().absoluteFilePath(name + "-painted.png").toStdString();
    }
};

TEST_F(FlowPicture, TheClassicJobAtEachStage) {
    stepOn(1, 5);
    expectPicture("classic-partition");
    stepOn(3, 5);
    expectPicture("classic-group");
    press(Qt::Key_End);
    clickRecord(Stage::Sort, 5);
    expectPicture("classic-end");
}

TEST_F(FlowPicture, AJavaReducerAndABadLine) {
    open(R"toml(map.key = ["tree", "height"]
partition = { reducers = 2, by = ["tree"] }
group.by = ["tree"]
reduce.state = "int all = 0;"
reduce.java = "for (Value v : values) { all++; if (key.height > 5) write(key.tree, key.height); }"
reduce.cleanup = 'write("all", all);'
)toml",
         "oak,12\nelm,7\noak,tall\nash,3\noak,4\nelm,9\noak,30\n");
    expectPicture("java-reducer");
}

TEST_F(FlowPicture, AJobThatFails) {
    open("map.key = ['height']\npartition = { reducers = 3, method = 'modulo' }\n",
         "oak,4\nelm,6\nash,-7\nfir,2\n");
    expectPicture("illegal-partition");
}

TEST_F(FlowPicture, ThreeMapTasksFitAndACombinedRecordLightsItsParents) {
    open("map = { key = ['tree'], value = ['height'], tasks = 3 }\npartition.reducers = 2\ncombine.columns = "
         "['max(height)']\n"
         "reduce = { each = 'group', columns = ['tree', 'max(height)'] }\n",
         "oak,12\nelm,17\noak,15\noak,13\nash,14\nelm,19\nelm,30\noak,11\nfir,21\nash,22\nfir,16\n");
    const ShownRunPtr run = window.session().run();
    ASSERT_EQ(run->mapTasks(), 3U);
    for (const StageView& stage : run->stages())
        for (std::size_t row = 0; row < stage.size(); ++row)
            EXPECT_FALSE(window.flow().chipRect(stage.kind, run->occupantOf(stage.kind, row)).isEmpty());
    const QRect combined = window.flow().chipRect(Stage::Combine, run->selectionOf(RecordId(0)));
    QTest::mouseClick(window.flow().viewport(), Qt::LeftButton, {}, combined.center());
    settle();
    expectPicture("shuffle");
}

TEST_F(FlowPicture, MoreRecordsAndReducersThanFit) {
    std::string rows;
    for (int row = 0; row < 400; ++row)
        rows += "tree" + std::to_string(row * 7 % 23) + "," + std::to_string(row * 31 % 97) + "\n";
    open("map = { key = ['tree'], value = ['height'] }\npartition.reducers = 8\n", rows);
    expectPicture("many-records");
}

} // namespace
} // namespace shufflescope
