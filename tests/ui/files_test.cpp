#include "tests/ui/window_fixture.h"

#include "ui/handouts/render.h"

#include <QAction>
#include <QLabel>
#include <QSettings>

namespace shufflescope {
namespace {

using testing::HasSubstr;

constexpr const char* orders =
    "Shop,Price,Item\r\nnorth,19.50,\"lamp, red\"\r\nsouth,4,pen\r\nnorth,7,=cup\r\nsouth,100,desk\r\n";

TEST_F(Window, ACsvOpensSortsAndExportsItsOwnRows) {
    const QString path = write("orders.csv", orders);
    withFileDialog([&] { press(Qt::Key_O, Qt::ControlModifier); }, path);
    EXPECT_EQ(window.session().job().partition.form().by, Names{"shop"});
    EXPECT_EQ(window.session().job().group.form().by, Names{"shop"});
    EXPECT_EQ(QSettings().value("recentFiles").toStringList(), QStringList{path});
    clickRule(Stage::Sort);
    click("↑ ascending");
    withFileDialog([&] { press(Qt::Key_E, Qt::ControlModifier); }, folder.filePath("sorted.csv"));
    EXPECT_EQ(
        read("sorted.csv"),
        "Shop,Price,Item\r\nsouth,4,pen\r\nsouth,100,desk\r\nnorth,7,=cup\r\nnorth,19.50,\"lamp, red\"\r\n");
}

TEST_F(Window, AGuessedJobExportsItsCellsAsTypedAndCountsTheOtherLines) {
    const QString path = write("parts.csv", "Parts\nShop,Version,Share\nb,1.10,12%\n\na,1.2,5%\n");
    withFileDialog([&] { press(Qt::Key_O, Qt::ControlModifier); }, path);
    EXPECT_TRUE(std::ranges::any_of(window.findChildren<QLabel*>(), [](const QLabel* label) {
        return label->text().contains("3 lines are not records");
    }));
    withFileDialog([&] { find<QAction>("export-tsv")->trigger(); }, folder.filePath("out.tsv"));
    EXPECT_EQ(read("out.tsv"), "Shop\tVersion\tShare\na\t1.2\t5%\nb\t1.10\t12%\n");
}

TEST_F(Window, TheOutputExportsInEachFormat) {
    const auto exportTo = [&](const char* action, const QString& name) {
        withFileDialog([&] { find<QAction>(action)->trigger(); }, folder.filePath(name));
    };
    exportTo("exportParts", ".");
    EXPECT_EQ(read("part-r-00001"), "1991 -3\n1993 -7\n");
    EXPECT_EQ(read("_SUCCESS"), "");
    exportTo("export-csv", "out.csv");
    EXPECT_EQ(read("out.csv"), "year,temp\n1990,-12\n1992,2\n1991,-3\n1993,-7\n");
    exportTo("export-jsonl", "out.jsonl");
    EXPECT_THAT(read("out.jsonl"), testing::StartsWith("{\"year\":1990,\"temp\":-12}\n"));
}

TEST_F(Window, ASavedJobReopensTheSame) {
    clickRule(Stage::Group);
    click("temp");
    const Job edited = window.session().job();
    withFileDialog([&] { press(Qt::Key_S, Qt::ControlModifier); }, folder.filePath("mine.toml"));
    EXPECT_FALSE(window.isWindowModified());
    drop(write("orders.csv", orders));
    EXPECT_FALSE(window.session().job() == edited);
    drop(folder.filePath("mine.toml"));
    EXPECT_TRUE(window.session().job() == edited);
}

TEST_F(Window, ABadLineIsShownAndCanBeSkipped) {
    write("in.txt", "3\nx7\n1\n");
    drop(write("job.toml", "version = 1\ninput = { path = 'in.txt', format = 'split', header = false, fields = "
                           "[{ name = 'n', type = 'int' }] }\nmap.key = ['n']"));
    EXPECT_THAT(textOf("problem"), HasSubstr("in.txt, line 2: Field \"n\": \"x7\""));
    EXPECT_EQ(window.session().selection().current()->row, 1U);
    click("Skip this bad line");
    EXPECT_EQ(output(), "1\n3\n");
    EXPECT_FALSE(find("problem")->isVisible());
    EXPECT_TRUE(find("skipped")->isVisible());
}

TEST_F(Window, AnAmbiguousDateIsAskedAbout) {
    drop(write("days.csv", "day,n\n01/02/2024,1\n02/01/2024,2\n"));
    click("Day first");
    EXPECT_EQ(output(), "2024-01-02\t2\n2024-02-01\t1\n");
}

TEST_F(Window, AFileThatCannotBeOpenedLeavesTheJob) {
    drop(write("broken.toml", "version = 1\n[inptu]\n"));
    EXPECT_THAT(textOf("problem"), HasSubstr("Did you mean \"input\"?"));
    EXPECT_EQ(trace().records->size, 12U);
}

TEST_F(Window, UsersTextStaysTextInAPicture) {
    drop(write("tags.csv", "tag,n\n<b>&,1\n<b>&,2\n"));
    withFileDialog([&] { find<QAction>("handout-view.svg")->trigger(); }, folder.filePath("flow.svg"));
    EXPECT_THAT(read("flow.svg"), HasSubstr("&lt;b&gt;&amp;"));
    EXPECT_THAT(read("flow.svg"), testing::Not(HasSubstr("<b>")));
}

} // namespace
} // namespace shufflescope
